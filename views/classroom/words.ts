import type { Class } from "../../src/classroom/class.ts";
import type { ClassPuzzle, PuzzleSet } from "../../src/classroom/sets.ts";
import { findExercise } from "../../src/learning/courses.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { boardTitle, inParUnit } from "../board/words.ts";
import { exerciseTitle } from "../learning/words.ts";
import type { Visit } from "../shared/visit.ts";

/** For a link from the teacher's page to one that pupils will see, so that Back can never lead them to the secret. */
export const NEW_TAB = { target: "_blank", rel: "noopener noreferrer" } as const;

export function classTitle({ t }: Visit, { title, code }: Class): string {
  return title || t.classroom.untitled(code);
}

export function puzzleName(visit: Visit, { board, name, exercise: id }: ClassPuzzle): string {
  const exercise = findExercise(id);
  if (exercise) return exerciseTitle(visit, exercise, name);
  if (name) return name;
  return boardTitle(visit, openBoard(board));
}

export function numberedName(visit: Visit, puzzle: ClassPuzzle): string {
  return `${puzzle.slot + 1}. ${puzzleName(visit, puzzle)}`;
}

/** A set with no title goes by its puzzles' numbers, which pupils and teacher see alike. */
export function setName({ t }: Visit, { title, puzzles }: PuzzleSet): string {
  const slots = puzzles.map(({ slot }) => slot);
  return title || t.classroom.untitledSet(Math.min(...slots) + 1, Math.max(...slots) + 1);
}

/** "Par 81 moves", or the best found where that is not proved. An exercise has only the length of its demonstration. */
export function parLabel({ t }: Visit, { board, par, exercise }: ClassPuzzle): string {
  const { puzzle } = openBoard(board);
  if (!par) return t.blocks.noPar;
  if (exercise) return t.coach.canBeDone(inParUnit(t, puzzle, par.length));
  return `${par.optimal ? t.coach.par : t.coach.bestFound} ${inParUnit(t, puzzle, par.length)}`;
}

export function joinUrl({ origin }: Visit, { code }: Class): string {
  return `${origin}/join?code=${code}`;
}
