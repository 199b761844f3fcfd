import { count } from "./board.ts";

/** The first screen of the teacher's page. */
export const glance = {
  totals: (here: number, pupils: number, solved: number, finished: number): string =>
    `Here: ${here} of ${pupils}. ${count(solved, "puzzle")} solved. Finished the set: ${finished}.`,
  helpFirst: (names: string[]): string => `May be stuck, longest first: ${names.join(", ")}.`,
  nobodyStuck: "Nobody seems stuck.",
  nobodyYet:
    "No pupils yet. Show the projector page, and they join with the code. Or add your class list under “Pupils”.",
  total: (solved: number, puzzles: number): string => `${solved} of ${puzzles}`,
  away: (total: string): string => `${total} · away`,
  needs: {
    stopped: (puzzle: number): string => `Stopped at no. ${puzzle}`,
    circling: (puzzle: number): string => `Lost in no. ${puzzle}`,
    notBegun: (puzzle: number): string => `Not begun no. ${puzzle}`,
  },
  solvedBy: (pupils: number): string => `Solved by ${pupils}`,
  otherSet: "(show another set)",
  printSet: "Print these puzzles",
  sections: { table: "The full table, and results", pupils: "Pupils: class list and cards" },
};
