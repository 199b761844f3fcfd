import { type Goal, overlap, type Wanted } from "../../src/board/board.ts";
import { cellName } from "../../src/board/cells.ts";
import { heroOf, isThere, suits } from "../../src/board/goal.ts";
import { letterOf } from "../../src/board/letters.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Setup } from "../../src/puzzles/puzzle.ts";
import type { Stage } from "../../src/puzzles/solver.ts";
import { wantedName } from "../board/goal-words.ts";
import { extentOf } from "../board/words.ts";
import type { Sentence } from "../play/sentences.tsx";

/** More pieces than this are not listed in the sentence that is shown. */
const MOST_NAMED = 3;

/** A goal in a sentence. The spoken form names its cells, and the shown form points to their marks on the board. */
export function goalSentence(
  t: Catalogue,
  { puzzle, board }: Setup,
  { pieces, gaps }: Goal,
): Required<Omit<Sentence, "echo">> {
  const names = pieces.map((wanted) => wantedName(t, puzzle, board, wanted));
  const same = (text: string) => ({ text, shown: text });
  if (gaps.length === 0 && !board.lettered) {
    const isHome = (wanted: Wanted) => puzzle.isHome(board, { ...wanted, name: wanted.name ?? "" });
    if (pieces.every(isHome)) return same(t.teach.bringHome(names));
    const [first] = board.goal.pieces;
    const isTheWin = board.goal.whole && pieces.length === 1 && cellName(pieces[0]) === cellName(first);
    if (isTheWin && names[0] === wantedName(t, puzzle, board, first)) return same(t.puzzles[puzzle.kind].aim);
  }
  const places = [
    ...pieces.map((wanted, i) => t.teach.on(names[i], extentOf(t, wanted))),
    ...gaps.map((cell) => t.teach.on(t.teach.gap, cellName(cell))),
  ];
  const all = [...names, ...gaps.map(() => t.teach.gap)];
  return { text: t.teach.put(places), shown: all.length > MOST_NAMED ? t.teach.shown.many : t.teach.shown.put(all) };
}

/** The whole puzzle's goal. A lettered board's is spoken with its cells, and shown by its marks. */
export function aimSentence(t: Catalogue, setup: Setup): Required<Omit<Sentence, "echo">> {
  const { puzzle, board } = setup;
  const { aim } = t.puzzles[puzzle.kind];
  if (!board.lettered) return { text: aim, shown: aim };
  const { text, shown } = goalSentence(t, setup, board.goal);
  const hero = board.pieces[heroOf(board)];
  return { text, shown: hero ? t.blocks[board.exit ? "toExit" : "toPlace"](letterOf(hero.name)) : shown };
}

/** How a stage is done, if the course has taught a way. */
export function techniqueWords(t: Catalogue, { technique, tiles }: Pick<Stage, "technique" | "tiles">): string[] {
  const words = technique === undefined ? undefined : t.learn.techniques[technique];
  return words ? [words(tiles)] : [];
}

/** Names the pieces that stand where the goal wants others. Tiles are left out, since any of them gives way at once. */
export function blockerWords(t: Catalogue, { puzzle, board }: Setup, goal: Goal): string[] {
  const waiting = puzzle.arrowsSlide ? [] : goal.pieces.filter((wanted) => !isThere(board, wanted));
  const blockers = board.pieces.filter((piece) =>
    waiting.some((wanted) => overlap(piece, wanted) && !suits(piece, wanted)),
  );
  return blockers.length > 0 ? [t.teach.inTheWay(blockers.map(({ name }) => t.board.name(name)))] : [];
}
