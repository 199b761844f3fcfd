import { isEdited } from "../../src/classroom/club.ts";
import { WEEKS, type Week } from "../../src/classroom/club-weeks.ts";
import type { Sequence } from "../../src/classroom/paper-tasks.ts";
import type { PuzzleSet } from "../../src/classroom/sets.ts";
import { type Exercise, exercisePath, findExercise } from "../../src/learning/courses.ts";
import { playPath } from "../../src/play/links.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { aimOf, exerciseTitle, watchPath } from "../learning/words.ts";
import type { Markup, Visit } from "../shared/visit.ts";
import { MoveStrip } from "./move-strip.tsx";
import { WeekPaper, type WeekProps } from "./week-paper.tsx";
import { NEW_TAB, numberedName } from "./words.ts";

interface PlanProps extends WeekProps {
  demonstration?: Sequence;
  /** The teacher's page. */
  address: string;
}

function exerciseWithId(id: string): Exercise {
  const exercise = findExercise(id);
  if (!exercise) throw new Error(`A plan names the exercise ${id}, which no course has.`);
  return exercise;
}

export function WeekPlanPage({ demonstration, address, ...page }: PlanProps): Markup {
  const { visit, shown } = page;
  const { t } = visit;
  const words = t.club.plan;
  const { idea, ask, stuck } = t.club.weeks[shown.week - 1];
  const { show, rounds } = WEEKS[shown.week - 1];
  const questions = (
    <ul>
      {ask.map(([question, answer]) => (
        <li>
          <b>{question}</b> {answer}
        </li>
      ))}
    </ul>
  );
  return (
    <WeekPaper {...page} paper="plan">
      {shown.set.hidden && <p class="problem screen-only">{words.notOpen}</p>}
      {isEdited(shown) && <p class="problem">{words.edited}</p>}
      <h2>{words.idea}</h2>
      <p>{idea}</p>
      {demonstration && (
        <>
          <Demonstration visit={visit} shown={show.map(exerciseWithId)} sequence={demonstration} />
          <h2>{words.ask}</h2>
          {questions}
        </>
      )}
      <h2>{rounds ? words.warmUp : words.play}</h2>
      <PuzzleLinks visit={visit} set={shown.set} />
      {shown.week === 1 && (
        <p>
          {words.joining}{" "}
          <a href={`/classes/${page.taught.code}/projector`} {...NEW_TAB}>
            {t.classroom.projector}
          </a>
        </p>
      )}
      {!rounds && <p>{words.whilePlaying(t.play.panels.coach)}</p>}
      {rounds && (
        <>
          <Contest visit={visit} address={address} rounds={rounds} />
          <h2>{words.askAfter}</h2>
          {questions}
        </>
      )}
      <h2>{words.stuck}</h2>
      <ul>
        {stuck((id) => exerciseTitle(visit, exerciseWithId(id))).map((advice) => (
          <li>{advice}</li>
        ))}
      </ul>
      <h2>{rounds ? words.spareWorksheet : words.worksheet}</h2>
      <p>{words.aboutWorksheet}</p>
    </WeekPaper>
  );
}

function Demonstration({
  visit,
  shown: [first, ...others],
  sequence,
}: {
  visit: Visit;
  shown: Exercise[];
  sequence: Sequence;
}): Markup {
  const { t } = visit;
  const words = t.club.plan;
  const line = (lead: string, exercise: Exercise, href: string) => (
    <p>
      {lead}{" "}
      <a href={href} {...NEW_TAB}>
        {exerciseTitle(visit, exercise)}
      </a>{" "}
      · {aimOf(t, exercise)}
    </p>
  );
  return (
    <>
      <h2>{words.show}</h2>
      {line(words.playTogether, first, exercisePath(first))}
      <MoveStrip t={t} sequence={sequence} />
      {others.map((exercise) => line(words.thenWatch, exercise, watchPath(exercise)))}
    </>
  );
}

/** The set as it is now, so that the numbers are those on the pupils' screens. */
function PuzzleLinks({ visit, set }: { visit: Visit; set: PuzzleSet }): Markup {
  return (
    <ul class="puzzle-links">
      {set.puzzles.map((each) => {
        const exercise = findExercise(each.exercise);
        const { puzzle, board } = openBoard(each.board);
        return (
          <li>
            <a href={exercise ? exercisePath(exercise) : playPath(puzzle, board)} {...NEW_TAB}>
              {numberedName(visit, each)}
            </a>
          </li>
        );
      })}
    </ul>
  );
}

function Contest({
  visit,
  address,
  rounds,
}: {
  visit: Visit;
  address: string;
  rounds: NonNullable<Week["rounds"]>;
}): Markup {
  const words = visit.t.club.plan;
  const lines = rounds.map((round) => (typeof round === "number" ? words.roundOfMoves(round) : round));
  return (
    <>
      <h2>{words.contest}</h2>
      <p>{words.aboutContest}</p>
      <p class="screen-only">
        <a class="button primary" href={`${address}/races/new?${new URLSearchParams({ puzzles: lines.join("\n") })}`}>
          {words.setUpContest}
        </a>
      </p>
    </>
  );
}
