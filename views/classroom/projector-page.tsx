import type { Class } from "../../src/classroom/class.ts";
import type { Rank } from "../../src/classroom/ranking.ts";
import { JoinCode } from "../shared/join-code.tsx";
import { LivePage } from "../shared/layout.tsx";
import { Poll, Updates } from "../shared/polling.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { RankList } from "./rank-list.tsx";
import { classTitle, joinUrl } from "./words.ts";

interface ProjectorProps {
  visit: Visit;
  shown: Class;
  stamp: string;
  joined: number;
  picking: boolean;
  ranks?: Rank[];
}

const MOST_PROJECTED = 10;

export function ProjectorPage({ visit, shown, stamp, joined, picking, ranks }: ProjectorProps): Markup {
  const { t } = visit;
  const words = t.classroom;
  const live = (
    <div id="arrivals" data-live="">
      <Poll address={visit.address} target="#arrivals" stamp={stamp} />
      {picking && <p>{t.joining.leaveNameEmpty}</p>}
      <p>{t.site.join([words.joined(joined), ...(shown.locked ? [words.isLocked] : [])])}</p>
      {ranks && <RankList t={t} ranks={ranks.slice(0, MOST_PROJECTED)} />}
    </div>
  );
  return (
    <LivePage bare kind="liveClassroom" visit={visit} title={classTitle(visit, shown)} part={live}>
      <div class="sheet projector">
        <h1 data-live="">{classTitle(visit, shown)}</h1>
        <JoinCode visit={visit} url={joinUrl(visit, shown)} code={shown.code} hook="data-class-code" />
        {live}
        <div class="table-heading">
          <Updates visit={visit} />
          <Status visit={visit}>{""}</Status>
        </div>
      </div>
    </LivePage>
  );
}
