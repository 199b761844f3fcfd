import type { Class } from "../../src/classroom/class.ts";
import type { ClassPuzzle } from "../../src/classroom/sets.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { boardTitle, inParUnit } from "../board/words.ts";
import type { Visit } from "../shared/visit.ts";

export function classTitle({ t }: Visit, { title, code }: Class): string {
  return title || t.classroom.untitled(code);
}

export function puzzleName(visit: Visit, { board }: ClassPuzzle): string {
  const { puzzle, board: start } = openBoard(board);
  return boardTitle(visit, { puzzle, start });
}

/** "Par 81 moves", or the best found where that is not proved. */
export function parWords({ t }: Visit, { board, par }: ClassPuzzle): string {
  const { puzzle } = openBoard(board);
  return `${par.optimal ? t.coach.par : t.coach.bestFound} ${inParUnit(t, puzzle, par.length)}`;
}

export function joinUrl({ origin }: Visit, { code }: Class): string {
  return `${origin}/join?code=${code}`;
}
