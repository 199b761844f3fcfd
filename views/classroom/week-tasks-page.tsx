import type { Child } from "hono/jsx";
import type { AnsweredTask, Circled, Sequence } from "../../src/classroom/paper-tasks.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import { seeded, shuffle } from "../../src/puzzles/random.ts";
import { inParUnit } from "../board/words.ts";
import type { Markup } from "../shared/visit.ts";
import { BlankDrawing, LineDrawing } from "./line-drawing.tsx";
import { MoveStrip, movesInWords } from "./move-strip.tsx";
import { WeekPaper, type WeekProps } from "./week-paper.tsx";

interface TasksProps extends WeekProps {
  paper: "worksheet" | "answers";
  tasks: AnsweredTask[];
}

/** A week's worksheet, or the same sheet with its answers filled in. */
export function WeekTasksPage({ tasks, ...page }: TasksProps): Markup {
  const { t } = page.visit;
  const answered = page.paper === "answers";
  return (
    <WeekPaper {...page}>
      <p>{answered ? t.club.forTeacher : t.classroom.nameLine}</p>
      <div class="tasks">
        {tasks.map((task, i) => {
          const shared = { t, answered, number: i + 1 };
          if ("circled" in task) return <CircleTask {...shared} task={task} />;
          if (task.kind === "order") return <OrderTask {...shared} task={task} seed={page.shown.week} />;
          return task.kind === "draw" ? <DrawTask {...shared} task={task} /> : <SolveTask {...shared} task={task} />;
        })}
      </div>
    </WeekPaper>
  );
}

interface TaskProps<T> {
  t: Catalogue;
  answered: boolean;
  number: number;
  task: T;
}

function Task({ heading, size, children }: { heading: string; size?: string; children: Child }): Markup {
  return (
    <section class={size}>
      <h2>{heading}</h2>
      {children}
    </section>
  );
}

function CircleTask({ t, answered, number, task }: TaskProps<Circled>): Markup {
  return (
    <Task heading={`${number}. ${t.club.tasks[task.kind]}`} size="third">
      <div class="pictures">
        <figure>
          <LineDrawing t={t} setup={task} shaded={answered ? task.circled : []} />
        </figure>
      </div>
      {answered && <p class="answer">{t.club.list(task.circled.map(({ name }) => t.board.name(name)))}</p>}
    </Task>
  );
}

function DrawTask({ t, answered, number, task }: TaskProps<Sequence>): Markup {
  const { puzzle, boards, moves } = task;
  const end = boards[moves.length];
  const moved = moves.map(([{ piece }]) => end.pieces[piece]);
  return (
    <Task heading={`${number}. ${t.club.tasks.draw}`} size="two-thirds">
      <div class="pictures">
        <figure>
          <LineDrawing t={t} setup={{ puzzle, board: boards[0] }} />
        </figure>
        <ol class="given">
          {movesInWords(t, task).map((move) => (
            <li>{move}</li>
          ))}
        </ol>
        <figure>
          {answered ? (
            <LineDrawing t={t} setup={{ puzzle, board: end }} shaded={moved} />
          ) : (
            <BlankDrawing t={t} board={end} />
          )}
        </figure>
      </div>
      {answered && <p class="answer">{t.club.shadedMoved}</p>}
    </Task>
  );
}

/** The start comes first. The rest are mixed in the same way at every printing, and are never left in order. */
function mixedOrder(moves: number, seed: number): number[] {
  const later = Array.from({ length: moves }, (_, i) => i + 1);
  const mixed = shuffle([...later], seeded(seed));
  return [0, ...(mixed.join() === later.join() ? later.toReversed() : mixed)];
}

function OrderTask({ t, answered, number, task, seed }: TaskProps<Sequence> & { seed: number }): Markup {
  const { puzzle, boards, moves } = task;
  return (
    <Task heading={`${number}. ${t.club.tasks.order}`}>
      <div class="pictures">
        {mixedOrder(moves.length, seed).map((place) => (
          <figure>
            <LineDrawing t={t} setup={{ puzzle, board: boards[place] }} />
            <figcaption class="box">{answered || place === 0 ? place + 1 : ""}</figcaption>
          </figure>
        ))}
      </div>
      {answered && <p class="answer">{t.club.inTurn(movesInWords(t, task))}</p>}
    </Task>
  );
}

function SolveTask({ t, answered, number, task }: TaskProps<Sequence>): Markup {
  const { puzzle, boards, moves } = task;
  const heading = `${number}. ${t.club.tasks.solve(inParUnit(t, puzzle, moves.length))}`;
  if (answered)
    return (
      <Task heading={heading}>
        <MoveStrip t={t} sequence={task} />
        <p class="answer">{t.club.otherWays}</p>
      </Task>
    );
  return (
    <Task heading={heading}>
      <div class="pictures">
        <figure>
          <LineDrawing t={t} setup={{ puzzle, board: boards[0] }} />
          <figcaption>{t.club.start}</figcaption>
        </figure>
        <figure>
          <LineDrawing t={t} setup={{ puzzle, board: boards[moves.length] }} />
          <figcaption>{t.club.end}</figcaption>
        </figure>
        <ol class="lines">
          {moves.map(() => (
            <li />
          ))}
        </ol>
      </div>
    </Task>
  );
}
