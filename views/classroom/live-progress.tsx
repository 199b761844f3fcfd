import type { LiveTable } from "../../src/classroom/reports.ts";
import { Poll } from "../shared/polling.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { ClassGlance } from "./class-glance.tsx";
import { ProgressTable } from "./progress-table.tsx";
import { RankList } from "./rank-list.tsx";
import { Section } from "./section.tsx";
import { SetLinks } from "./set-links.tsx";
import { setName } from "./words.ts";

interface LiveProgressProps {
  visit: Visit;
  /** The teacher's page, with no query. */
  address: string;
  table: LiveTable;
  stamp: string;
}

/** The part of the teacher's page that keeps itself up to date. */
export function LiveProgress({ visit, address, table, stamp }: LiveProgressProps): Markup {
  const { t } = visit;
  const words = t.classroom;
  const { sets, set, rows, ranks } = table;
  return (
    <div id="progress" data-live="">
      <Poll address={visit.address} target="#progress" stamp={stamp} />
      {set && sets.length > 1 && (
        <details id="shown-set">
          <summary>
            {setName(visit, set)} <small>{t.glance.otherSet}</small>
          </summary>
          <SetLinks visit={visit} address={address} sets={sets} set={set} />
        </details>
      )}
      {rows.length > 0 ? (
        <ClassGlance visit={visit} address={address} rows={rows} />
      ) : (
        <p id="summary">{t.glance.nobodyYet}</p>
      )}
      <Section name="table" title={t.glance.sections.table}>
        <ProgressTable visit={visit} address={address} puzzles={set?.puzzles ?? []} rows={rows} />
        {ranks && <RankList t={t} ranks={ranks} />}
        <p class="buttons">
          <a class="button" href={`${address}/term`}>
            {words.term}
          </a>{" "}
          <a class="button" href={`${address}/results.csv`}>
            {words.download}
          </a>
        </p>
      </Section>
    </div>
  );
}
