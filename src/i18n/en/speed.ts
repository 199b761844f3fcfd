import type { Fault, RecordKind } from "../../play/solves.ts";
import { count } from "./board.ts";

const RECORDS: Record<RecordKind, string> = {
  time: "best time",
  steps: "fewest steps",
  5: "best average of 5",
  12: "best average of 12",
};

const faults: Record<Fault, string> = {
  abandoned: "Abandoned",
  helped: "Helped",
  retried: "Not a first try",
  untimed: "Not timed",
};

/** Speed-solving on number boards. */
export const speed = {
  title: "Speed-solving",
  switches: {
    "space-deals": "Space deals a new board, even in mid-game",
    hover: "Slide by pointing, with no click",
    picture: "Show a picture on the tiles",
    sweep: "Slide by sweeping a finger",
    "row-colours": "Colour the tiles by row",
    "no-animation": "No animation",
  },
  asArrows: "As the arrows",
  space: "Space",
  spaceDoes: "New deal, after a win",
  dealt: "New board.",
  notDealt: "No new board came. Check the connection, and press Space again.",

  seconds: (seconds: string): string => `${seconds} seconds`,
  pace: (time: string, rate: string): string => `${time}, ${rate} steps a second.`,
  splits: (seconds: string[]): string => `Rows finished at ${seconds.join(", ")} seconds.`,
  row: (row: number): string => `Row ${row}`,
  newRecord: (kinds: RecordKind[]): string => `New record: ${kinds.map((kind) => RECORDS[kind]).join(", ")}!`,

  solves: "Your solves",
  solvesOf: (size: string): string => `Your ${size} solves`,
  summary: (size: string, solves: number): string => `${size}: ${count(solves, "solve")}`,
  none: "No solves of this size yet.",
  latest: "Latest",
  best: "Best",
  single: "Single",
  averageOf: (length: number): string => `Average of ${length}`,
  average: (length: number, time: string): string => `Average of ${length}: ${time}.`,
  noAverage: "No result",
  faults,
  columns: { number: "Solve", size: "Size", date: "Date", time: "Time", steps: "Steps", rate: "Steps a second" },
  csvColumns: { seconds: "Seconds", fault: "Not counted", board: "Board", link: "Link" },
  review: (number: number): string => `Review solve ${number}`,
  plot: (from: number, to: number): string =>
    `Solves ${from} to ${to}, as in the table. Dots are times, crosses do not count, and the line is the average of 5.`,
  help: "An average drops the best and the worst time. A solve that was abandoned, helped, restarted or not timed counts as the worst.",
  all: "All solves",
  newer: "Newer",
  older: "Older",
  csv: "Download all solves (CSV)",
};
