import type { Class } from "../../src/classroom/class.ts";
import type { PuzzleSet } from "../../src/classroom/sets.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import { type Exercise, findExercise } from "../../src/learning/courses.ts";
import type { Setup } from "../../src/puzzles/puzzle.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { PLAIN, withGoal } from "../../src/puzzles/with-goal.ts";
import { aimOf } from "../learning/words.ts";
import { AddressWarning, ForOthers } from "../shared/for-others.tsx";
import { Layout } from "../shared/layout.tsx";
import { QrCode } from "../shared/qr-code.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { GoalLines, LineDrawing } from "./line-drawing.tsx";
import { SetLinks } from "./set-links.tsx";
import { classTitle, numberedName, parLabel, puzzleName } from "./words.ts";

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
        <AddressWarning visit={visit} />
        <p>
          {words.nameLine} <ForOthers visit={visit}>· {origin}/join </ForOthers>· {words.code} <b>{shown.code}</b>
        </p>
        {!set && <p>{words.noSets}</p>}
        <ol>
          {set?.puzzles.map((puzzle) => (
            <li>
              <h2>{numberedName(visit, puzzle)}</h2>
              <Aim t={t} exercise={findExercise(puzzle.exercise)} />
              <BlockGoal t={t} setup={openBoard(puzzle.board)} />
              <LineDrawing t={t} setup={withGoal(openBoard(puzzle.board), findExercise(puzzle.exercise)?.goal)} />
              <div>
                <ForOthers visit={visit}>
                  <QrCode
                    url={`${origin}/classes/${shown.code}/${puzzle.slot + 1}`}
                    label={t.share.qrOf(puzzleName(visit, puzzle))}
                  />
                </ForOthers>
                <p>{parLabel(visit, puzzle)}</p>
                <p>{words.myResult}</p>
              </div>
            </li>
          ))}
        </ol>
      </div>
    </Layout>
  );
}

function BlockGoal({ t, setup }: { t: Catalogue; setup: Setup }): Markup | null {
  return setup.board.lettered ? (
    <figure>
      <figcaption>{t.classroom.goal}</figcaption>
      <GoalLines t={t} setup={setup} />
    </figure>
  ) : null;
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
