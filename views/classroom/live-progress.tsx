import type { LiveTable } from "../../src/classroom/reports.ts";
import { Poll } from "../shared/polling.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { ProgressTable } from "./progress-table.tsx";
import { RankList } from "./rank-list.tsx";
import { SetLinks } from "./set-links.tsx";

interface LiveProgressProps {
  visit: Visit;
  /** The teacher's page, with no query. */
  address: string;
  table: LiveTable;
  stamp: string;
  autofocus: boolean;
}

/** The part of the teacher's page that keeps itself up to date. */
export function LiveProgress({ visit, address, table, stamp, autofocus }: LiveProgressProps): Markup {
  const { t } = visit;
  const words = t.classroom;
  const { sets, set, rows, ranks } = table;
  const stuckNames = rows.filter(({ stuck }) => stuck !== undefined).map(({ pupil }) => pupil.name);
  return (
    <div id="progress" data-live="">
      <Poll address={visit.address} target="#progress" stamp={stamp} />
      <SetLinks visit={visit} address={address} sets={sets} set={set} />
      <p id="summary">
        {words.joined(rows.length)} {stuckNames.length > 0 && <b class="stuck">{words.mayBeStuck(stuckNames)}</b>}
      </p>
      <ProgressTable visit={visit} address={address} puzzles={set?.puzzles ?? []} rows={rows} autofocus={autofocus} />
      {ranks && <RankList t={t} ranks={ranks} />}
    </div>
  );
}
