import type { Board } from "../../src/board/board.ts";
import { type ListEntry, lengthIn, sizeIn, tickValue } from "../../src/classroom/puzzle-list.ts";
import { COURSES, findLesson } from "../../src/learning/courses.ts";
import { readBoard } from "../../src/puzzles/reading/reader.ts";
import { findLevel, LEVELS } from "../../src/puzzles/registry/levels.ts";
import { FRESH_BOARDS, openBoard, SIZED_PUZZLE } from "../../src/puzzles/registry/puzzles.ts";
import { boardTitle, inParUnit, levelName } from "../board/words.ts";
import { lessonTitle } from "../learning/words.ts";
import type { Visit } from "../shared/visit.ts";

/** A page of the picker. Its values are as `tickValue` gives them. */
export interface Shelf {
  id: string;
  label: string;
  values: string[];
}

/** One picture in the picker. */
export interface Choice {
  value: string;
  label: string;
  note?: string;
  board: Board;
}

/** None takes more than 16 moves. */
const EASY_LEVELS = [1, 20, 33, 45, 60, 75, 90, 100].map((number) => `opening-${number}`);

export function setShelves(visit: Visit): Shelf[] {
  const { t } = visit;
  return [
    {
      id: "suggested",
      label: t.sets.suggested,
      values: [...COURSES.map(({ lessons }) => lessons[0].id), ...EASY_LEVELS, "3x2", "3x3"],
    },
    ...COURSES.map(({ puzzle, lessons }) => ({
      id: `learn-${puzzle}`,
      label: t.learn.shelf(t.puzzles[puzzle].title),
      values: lessons.map(({ id }) => id),
    })),
    ...commonShelves(visit),
  ];
}

/** A race has no lessons. It is fairest on boards that nobody has seen, so those come first. */
export function raceShelves(visit: Visit): Shelf[] {
  const values = ["3x2", "3x3", "4x4", ...[5, 10, 20].map((moves) => `${moves} moves`)];
  return [{ id: "suggested", label: visit.t.sets.suggested, values }, ...commonShelves(visit)];
}

function commonShelves({ t }: Visit): Shelf[] {
  const slugs = (levels: typeof LEVELS) => levels.map(({ slug }) => slug);
  return [
    {
      id: "sizes",
      label: t.puzzles[SIZED_PUZZLE.kind].title,
      values: ["2x2", "3x2", "3x3", "4x3", "4x4", "5x5", "6x6"],
    },
    ...t.story.chapters.map(({ title }, i) => {
      const levels = LEVELS.filter(({ chapter }) => chapter === i + 1);
      const range = t.progress.range(levels[0].par ?? 0, levels[levels.length - 1].par ?? 0);
      return { id: String(i + 1), label: `${title} · ${range}`, values: slugs(levels) };
    }),
    { id: "classics", label: t.sets.famous, values: slugs(LEVELS.filter(({ names, shelf }) => names && !shelf)) },
    ...(["courtyards", "world"] as const).map((id) => ({
      id,
      label: t.blocks[id],
      values: slugs(LEVELS.filter(({ shelf }) => shelf === id)),
    })),
  ];
}

/** Undefined for a value that has no picture, such as a size that we do not have. */
export function choiceOf(visit: Visit, value: string): Choice | undefined {
  const { t } = visit;
  const [level, lesson, length] = [findLevel(value), findLesson(value), lengthIn(value)];
  if (level)
    return {
      value,
      label: levelName(visit, level),
      note: t.progress.par(level.par ?? 0),
      board: openBoard(level.board).board,
    };
  if (lesson) {
    const { id, exercises } = lesson;
    return {
      value,
      label: lessonTitle(visit, id),
      note: t.sets.lessonOf(exercises.length),
      board: openBoard(exercises[0].board).board,
    };
  }
  if (length !== undefined) {
    const { puzzle, board } = FRESH_BOARDS.like;
    return { value, label: t.puzzles[puzzle.kind].title, note: t.sets.freshBoard(inParUnit(t, puzzle, length)), board };
  }
  const size = sizeIn(value) && SIZED_PUZZLE.deals.readSize(value).value;
  if (!size) return undefined;
  const label = t.puzzles[SIZED_PUZZLE.kind].untitled(size.width, size.height);
  return { value, label, note: t.sets.dealtOnce, board: SIZED_PUZZLE.deals.solved(size) };
}

/** The picture of an entry that has a line to itself, which may be a board of the teacher's own. */
export function choiceOfLine(visit: Visit, line: string, { text, name }: ListEntry): Choice | undefined {
  const known = tickValue(text);
  const setup = known ? undefined : readBoard(text).value;
  const choice = known ? choiceOf(visit, known) : setup && { label: boardTitle(visit, setup), board: setup.board };
  return choice && { ...choice, value: tickValue(line) ?? line, label: name ?? choice.label };
}
