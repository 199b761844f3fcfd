import type { Class } from "../../src/classroom/class.ts";
import type { PuzzleSet } from "../../src/classroom/sets.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import { type Exercise, findExercise } from "../../src/learning/courses.ts";
import type { Setup } from "../../src/puzzles/puzzle.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { PLAIN, withGoal } from "../../src/puzzles/with-goal.ts";
import { rowReadings } from "../board/words.ts";
import { aimOf } from "../learning/words.ts";
import { Layout } from "../shared/layout.tsx";
import { QrCode } from "../shared/qr-code.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { SetLinks } from "./set-links.tsx";
import { classTitle, numberedName, parWords, puzzleName } from "./words.ts";

interface WorksheetProps {
  visit: Visit;
  shown: Class;
  sets: PuzzleSet[];
  /** The one to print. */
  set?: PuzzleSet;
}

export function WorksheetPage({ visit, shown, sets, set }: WorksheetProps): Markup {
  const { t, origin } = visit;
  const words = t.classroom;
  return (
    <Layout bare kind="classroom" visit={visit} title={`${classTitle(visit, shown)} · ${words.worksheet}`}>
      <div class="sheet worksheet">
        <SetLinks visit={visit} address={`/classes/${shown.code}/worksheet`} sets={sets} set={set} />
        <h1>{[classTitle(visit, shown), set?.title].filter(Boolean).join(" · ")}</h1>
        <p>
          {words.nameLine} · {origin}/join · {words.code} <b>{shown.code}</b>
        </p>
        {!set && <p>{words.noSets}</p>}
        <ol>
          {set?.puzzles.map((puzzle) => (
            <li>
              <h2>{numberedName(visit, puzzle)}</h2>
              <Aim t={t} exercise={findExercise(puzzle.exercise)} />
              <LineDrawing t={t} setup={withGoal(openBoard(puzzle.board), findExercise(puzzle.exercise)?.goal)} />
              <div>
                <QrCode
                  url={`${origin}/classes/${shown.code}/${puzzle.slot + 1}`}
                  label={t.share.qrOf(puzzleName(visit, puzzle))}
                />
                <p>{parWords(visit, puzzle)}</p>
                <p>{words.myResult}</p>
              </div>
            </li>
          ))}
        </ol>
      </div>
    </Layout>
  );
}

/** An exercise's sentence, and the pieces that its goal asks for. */
function Aim({ t, exercise }: { t: Catalogue; exercise?: Exercise }): Markup | null {
  if (!exercise) return null;
  const { puzzle, board } = openBoard(exercise.board);
  const pieces = exercise.goal.pieces.map((piece) => ({ ...piece, name: piece.name ?? PLAIN }));
  return (
    <>
      <p>{aimOf(t, exercise)}</p>
      {pieces.length > 0 && (
        <figure>
          <figcaption>{t.classroom.goal}</figcaption>
          <LineDrawing t={t} setup={{ puzzle, board: { ...board, pieces } }} />
        </figure>
      )}
    </>
  );
}

const CELL = 40;

/** Draws a board in outline, so that it prints clearly in black and white. */
function LineDrawing({ t, setup: { puzzle, board } }: { t: Catalogue; setup: Setup }): Markup {
  const [width, height] = [board.width * CELL, board.height * CELL];
  const { exit } = board;
  // The rim is drawn from one side of the exit round to the other.
  const exitLeft = (exit?.x ?? 0) * CELL;
  const exitRight = exitLeft + (exit?.width ?? 0) * CELL;
  return (
    <svg
      class="drawing"
      viewBox={`-6 -6 ${width + 12} ${height + 24}`}
      role="img"
      aria-label={t.site.join(rowReadings(t, board))}
    >
      <path stroke-width="3" d={`M${exitLeft} ${height + 3}H-3V-3H${width + 3}V${height + 3}H${exitRight}`} />
      {exit && (
        <text x={(exitLeft + exitRight) / 2} y={height + 14} font-size="11">
          {t.board.gate}
        </text>
      )}
      {board.pieces.map(({ x, y, w, h, name }) => {
        const label = name === PLAIN ? "" : t.board.name(name);
        const lines = w === 1 ? label.split(" ") : [label];
        const size = puzzle.namedPieces.length === 0 ? 19 : w * h === 4 ? 16 : lines.length > 1 ? 9.5 : 13;
        return (
          <>
            <rect
              x={x * CELL + 2}
              y={y * CELL + 2}
              width={w * CELL - 4}
              height={h * CELL - 4}
              rx="4"
              stroke-width={w * h === 4 ? 2.5 : 1}
            />
            {lines.map((line, i) => (
              <text
                x={(x + w / 2) * CELL}
                y={(y + h / 2) * CELL + size * (i - lines.length / 2 + 0.85)}
                font-size={size}
              >
                {line}
              </text>
            ))}
          </>
        );
      })}
    </svg>
  );
}
