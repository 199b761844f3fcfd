import type { Board } from "../../src/board/board.ts";
import { listLines, tickValue } from "../../src/classroom/puzzle-list.ts";
import { COURSES, type Lesson } from "../../src/learning/courses.ts";
import type { Level } from "../../src/puzzles/puzzle.ts";
import { LEVELS } from "../../src/puzzles/registry/levels.ts";
import { openBoard, SIZED_PUZZLE } from "../../src/puzzles/registry/puzzles.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { levelName } from "../board/words.ts";
import { lessonTitle } from "../learning/words.ts";
import { asset } from "../shared/assets.ts";
import type { Markup, Visit } from "../shared/visit.ts";
import { tickLine } from "./set-words.ts";

interface Shelf {
  id: string;
  label: string;
  levels: Level[];
  sides?: number[];
  lessons?: readonly Lesson[];
}

interface Choice {
  value: string;
  label: string;
  note: string;
  board: Board;
}

const WARM_UP_OPENINGS = [1, 25, 50, 75, 100, 125];
const SUGGESTED = [
  ...LEVELS.filter(({ opening }) => opening && WARM_UP_OPENINGS.includes(opening)),
  ...LEVELS.filter(({ campaign }) => campaign),
];

function shelves({ t }: Visit): Shelf[] {
  return [
    { id: "suggested", label: t.sets.suggested, levels: SUGGESTED, sides: [3, 4, 5] },
    ...COURSES.map(({ puzzle, lessons }) => ({
      id: `learn-${puzzle}`,
      label: t.learn.shelf(t.puzzles[puzzle].title),
      levels: [],
      lessons,
    })),
    { id: "classics", label: t.site.classics, levels: LEVELS.filter(({ names, campaign }) => names && !campaign) },
    ...t.story.chapters.map(({ title: name }, i) => {
      const levels = LEVELS.filter(({ chapter }) => chapter === i + 1);
      const range = t.sets.openings(levels[0].opening ?? 0, levels[levels.length - 1].opening ?? 0);
      return { id: String(i + 1), label: `${range} · ${name}`, levels };
    }),
  ];
}

function choicesOn(visit: Visit, { levels, sides = [], lessons = [] }: Shelf): Choice[] {
  const { t } = visit;
  return [
    ...sides.map((side) => ({
      value: `${side}x${side}`,
      label: t.puzzles[SIZED_PUZZLE.kind].untitled(side, side),
      note: t.sets.dealtOnce,
      board: SIZED_PUZZLE.deals.solved({ width: side, height: side }),
    })),
    ...lessons.map(({ id, exercises }) => ({
      value: id,
      label: lessonTitle(visit, id),
      note: t.learn.exercises(exercises.length),
      board: openBoard(exercises[0].board).board,
    })),
    ...levels.map((level) => ({
      value: level.slug,
      label: levelName(visit, level),
      note: t.progress.par(level.par ?? 0),
      board: openBoard(level.board).board,
    })),
  ];
}

/** One shelf of thumbnails. Those that are in the list are ticked. */
export function PuzzlePicker({ visit, fields }: { visit: Visit; fields: URLSearchParams }): Markup {
  const words = visit.t.sets;
  const all = shelves(visit);
  const shown = all.find(({ id }) => id === fields.get("shelf")) ?? all[0];
  const listed = new Map(listLines(fields.get("puzzles") ?? "").map((line) => [tickValue(line), line.trim()]));
  return (
    <fieldset class="picker">
      <legend>{words.pick}</legend>
      <p class="field">
        <select name="shelf" aria-label={words.shelf} autofocus={fields.has("browse")}>
          {all.map(({ id, label }) => (
            <option value={id} selected={id === shown.id}>
              {label}
            </option>
          ))}
        </select>
        <button type="submit" name="browse" value="on">
          {words.showShelf}
        </button>
      </p>
      {choicesOn(visit, shown).map(({ value, label, note, board }) => (
        <label>
          <input
            type="checkbox"
            name="pick"
            value={value}
            checked={listed.has(value)}
            data-line={listed.get(value) ?? tickLine(visit, value)}
          />
          <Thumbnail board={board} />
          <b>{label}</b> <small>{note}</small>
        </label>
      ))}
      {choicesOn(visit, shown).map(
        ({ value }) => listed.has(value) && <input type="hidden" name="listed" value={value} />,
      )}
      <script type="module" src={asset("picker.js")} />
    </fieldset>
  );
}
