import { exactSeconds } from "../../src/play/clock.ts";
import { AVERAGES, type Series, stepsASecond, WORST } from "../../src/play/solves.ts";
import { writeCsv } from "../shared/csv.ts";
import type { Visit } from "../shared/visit.ts";
import { dateWriter } from "./solve-words.ts";

/** A row for every solve. A time that does not count is left empty, so that a spreadsheet's sums leave it out. */
export function solvesCsv({ t, origin }: Visit, all: Series[], timeZone: string): string {
  const { columns, csvColumns, faults } = t.speed;
  const dateText = dateWriter(timeZone);
  const seconds = (ms: number | undefined) => (ms === undefined || ms === WORST ? "" : exactSeconds(ms));
  const header = [
    columns.size,
    columns.number,
    columns.date,
    csvColumns.seconds,
    csvColumns.fault,
    columns.steps,
    columns.rate,
    ...AVERAGES.map(t.speed.averageOf),
    csvColumns.board,
    csvColumns.link,
  ];
  const rows = all.flatMap(({ size, solves }) =>
    solves.map(({ game, number, fault, ms, averages }) => [
      size,
      number,
      dateText(game.actedAt),
      seconds(ms),
      fault ? faults[fault] : "",
      game.steps,
      fault ? "" : stepsASecond(game.steps, ms)?.toFixed(2),
      ...AVERAGES.map((length) => seconds(averages[length])),
      game.start,
      `${origin}/games/${game.id}`,
    ]),
  );
  return writeCsv([header, ...rows]);
}
