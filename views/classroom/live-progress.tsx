import type { LiveTable } from "../../src/classroom/reports.ts";
import { PartUpdate, Poll } from "../shared/polling.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { ProgressRow, ProgressTable, rowId } from "./progress-table.tsx";
import { RankList } from "./rank-list.tsx";
import { SetLinks } from "./set-links.tsx";

interface LiveProgressProps {
  visit: Visit;
  /** The teacher's page, with no query. */
  address: string;
  table: LiveTable;
  autofocus: boolean;
}

/** The part of the teacher's page that keeps itself up to date: all of it, or the pieces that have changed. */
export function LiveProgress({ visit, address, table, autofocus }: LiveProgressProps): Markup {
  const { t } = visit;
  const words = t.classroom;
  const columns = { visit, address, puzzles: table.set?.puzzles ?? [] };
  const poll = <Poll address={visit.address} target="#progress" stamp={table.stamp} />;
  const summary = (
    <p id="summary">
      {words.joined(table.joined)}{" "}
      {table.stuckNames.length > 0 && <b class="stuck">{words.mayBeStuck(table.stuckNames)}</b>}
    </p>
  );
  const ranks = table.ranks && <RankList t={t} ranks={table.ranks} />;
  if (table.whole) {
    return (
      <div id="progress" data-live="">
        {poll}
        <SetLinks visit={visit} address={address} sets={table.sets} set={table.set} />
        {summary}
        <ProgressTable {...columns} rows={table.rows} autofocus={autofocus} />
        {ranks}
      </div>
    );
  }
  return (
    <>
      {table.rows.map((row) => (
        <PartUpdate id={row.added ? "pupils" : rowId(row)} append={row.added}>
          <ProgressRow {...columns} row={row} />
        </PartUpdate>
      ))}
      <PartUpdate id="summary">{summary}</PartUpdate>
      {ranks && <PartUpdate id="ranks">{ranks}</PartUpdate>}
      <PartUpdate id="poll">{poll}</PartUpdate>
    </>
  );
}
