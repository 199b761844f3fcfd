import type { Size } from "../board/board.ts";
import { sizeName } from "../board/cells.ts";
import { levelPath } from "../play/links.ts";
import { progressOf } from "../play/score.ts";
import type { GameSummary } from "../play/summary.ts";
import type { Level, Puzzle } from "../puzzles/puzzle.ts";
import type { PuzzleKind } from "../puzzles/registry/kinds.ts";
import { LEVELS, nextLevel } from "../puzzles/registry/levels.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import { exercisesOf, findExercise, lessonOf } from "./courses.ts";
import { exerciseIdOf, hasEndedCourse } from "./progress.ts";

/** A whole board that suits what the player has solved. */
export type FreshBoard = { kind: "level"; level: Level } | { kind: "deal"; puzzle: PuzzleKind; size: Size };

const EASIEST_LEVEL: Level = LEVELS.find(({ opening }) => opening === 1) ?? LEVELS[0];
/** The course ends with boards of about 15 to 40 moves, and this is in the middle of them. */
const PAR_AFTER_COURSE = 25;
const EASIEST_SIZE: Size = { width: 3, height: 3 };
const SIZE_AFTER_COURSE: Size = { width: 4, height: 4 };

/** Undefined once every level of the puzzle is cleared or put aside. `games` has the last touched first. */
export function freshBoard(games: readonly GameSummary[], puzzle: Puzzle): FreshBoard | undefined {
  if (puzzle.deals) return { kind: "deal", puzzle: puzzle.kind, size: sizeToDeal(games, puzzle) };
  const level = levelToPlay(games);
  return level && { kind: "level", level };
}

export function freshBoardPath(board: FreshBoard): string {
  return board.kind === "level" ? levelPath(board.level) : `/${board.puzzle}/${sizeName(board.size)}?new`;
}

/**
 * The first level after the one last won that is neither cleared nor put aside, or else the easiest.
 * A player who comes from the end of the course skips the easy ones.
 */
export function levelToPlay(games: readonly GameSummary[]): Level | undefined {
  const aside = games.flatMap(({ putAside, level }) => (putAside && level ? level.slug : []));
  const passed = new Set([...progressOf(games).bests.keys(), ...aside]);
  const last = games.find((game) => isOwnSolve(game) && game.level);
  const from = last?.level ?? EASIEST_LEVEL;
  const next = passed.has(from.slug) ? nextLevel(from, passed) : from;
  if (passed.has(next.slug)) return undefined;
  if (isHardEnough(next) || !comesFromCourse(games, next.puzzle, last)) return next;

  const seen = new Set(exercisesOf(next.puzzle).map(({ board }) => board));
  const unseen = LEVELS.filter(({ opening, slug, board }) => opening && !passed.has(slug) && !seen.has(board));
  return unseen.find(isHardEnough) ?? next;
}

function isHardEnough({ par = 0 }: Level): boolean {
  return par >= PAR_AFTER_COURSE;
}

/** The size last solved. A player who comes from the end of the course gets at least the classic one. */
function sizeToDeal(games: readonly GameSummary[], puzzle: Puzzle): Size {
  const last = games.find((game) => isOwnSolve(game) && openBoard(game.start).puzzle === puzzle);
  const { width, height } = last ? openBoard(last.start).board : EASIEST_SIZE;
  const isSmall = width * height < SIZE_AFTER_COURSE.width * SIZE_AFTER_COURSE.height;
  return isSmall && comesFromCourse(games, puzzle.kind, last) ? SIZE_AFTER_COURSE : { width, height };
}

/** Whether a game is a whole board won from its start. Finishing a friend's game says nothing of what would suit. */
function isOwnSolve(game: GameSummary): boolean {
  return game.won && game.occasion.kind !== "copy" && !exerciseIdOf(game);
}

/** Whether the player has ended a puzzle's course, and has won one of its exercises since their `lastSolve`. */
function comesFromCourse(games: readonly GameSummary[], puzzle: PuzzleKind, lastSolve?: GameSummary): boolean {
  const since = lastSolve ? games.slice(0, games.indexOf(lastSolve)) : games;
  const won = since.flatMap((game) => (game.won && findExercise(exerciseIdOf(game))) || []);
  return won.some((exercise) => lessonOf(exercise).puzzle === puzzle) && hasEndedCourse(games, puzzle);
}
