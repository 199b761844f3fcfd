import type { Child } from "hono/jsx";
import type { Board, Goal, Step } from "../../src/board/board.ts";
import { boardAt, type PastMove } from "../../src/play/history.ts";
import type { Puzzle } from "../../src/puzzles/puzzle.ts";
import { StatusBox } from "../board/status-box.tsx";
import { CellTable, Tray } from "../board/tray.tsx";
import { spoken } from "../board/words.ts";
import { LivePage } from "../shared/layout.tsx";
import { Status } from "../shared/status.tsx";
import { Unchanging } from "../shared/unchanging.tsx";
import { type Markup, type Visit, withQuery } from "../shared/visit.ts";
import { markMove } from "./move-marks.ts";
import { stepLink } from "./step-link.ts";

interface ReplayProps {
  visit: Visit;
  title: string;
  back: string;
  puzzle: Puzzle;
  start: Board;
  moves: PastMove[];
  /** How many of the moves have been made. */
  at: number;
  caption: string;
  /** Said after the caption, and not shown. */
  spokenAfter?: string[];
  /** A move to mark on the board. */
  suggestion?: readonly Step[];
  /** A goal to mark on the board. */
  wanted?: Goal;
  /** What the moves are for just now. It stands above the board. */
  brief?: Child;
  children: Child;
}

/** Milliseconds a move. */
const SPEEDS = { slow: 1800, normal: 900, fast: 300 } as const;

/** Steps through moves by links. The script follows the same links, by hand or on a timer. */
export function Replay(props: ReplayProps): Markup {
  const { visit, title, back, puzzle, moves, at } = props;
  const { t } = visit;
  const board = boardAt(props.start, moves, at);
  const { marks, special } = markMove(board, props.suggestion ?? []);
  const stops = { first: 0, previous: Math.max(at - 1, 0), next: Math.min(at + 1, moves.length), last: moves.length };
  const status = (
    <Status visit={visit} inTitle>
      {spoken(visit, props.caption)}
      {props.spokenAfter?.length ? (
        <span class="unseen">{spoken(visit, t.site.join(["", ...props.spokenAfter]))}</span>
      ) : null}
    </Status>
  );
  const body = (
    <div
      id="replay"
      data-board={puzzle.writeBoard(board)}
      hx-target:inherited="#replay"
      hx-sync:inherited="#replay:queue all"
    >
      {props.brief && (
        <div id="brief" class="tall coaching">
          <p>{props.brief}</p>
        </div>
      )}
      <div class="side transport">
        <h2 class="unseen">{t.play.controls}</h2>
        <Unchanging visit={visit} id="player">
          {() => (
            <div class="buttons with-script">
              <button type="button" id="autoplay" class="primary">
                <span class="stopped">{t.coach.play}</span> <span class="running">{t.coach.pause}</span>
              </button>
              <select id="speed" aria-label={t.coach.speed}>
                {(Object.keys(SPEEDS) as (keyof typeof SPEEDS)[]).map((name) => (
                  <option value={SPEEDS[name]} selected={name === "normal"}>
                    {t.coach.speeds[name]}
                  </option>
                ))}
              </select>
            </div>
          )}
        </Unchanging>
        <div class="buttons">
          {(Object.keys(stops) as (keyof typeof stops)[]).map((name) => (
            <a
              id={name}
              class={stops[name] === at ? "button step idle" : "button step"}
              {...stepLink(withQuery(visit.address, "at", stops[name]))}
              autofocus={!visit.fragment && name === "next" && at > 0}
            >
              {t.coach.stops[name]}
            </a>
          ))}
        </div>
      </div>
      <div class="centre">
        <h2 class="unseen">{t.board.heading}</h2>
        <Tray t={t} puzzle={puzzle} board={board} marks={marks} wanted={props.wanted} live>
          <CellTable t={t} puzzle={puzzle} board={board} special={special} spell={visit.flags.has("spell-columns")} />
        </Tray>
      </div>
      <div class="side findings">{props.children}</div>
    </div>
  );
  return (
    <LivePage
      kind="replay"
      visit={visit}
      title={title}
      result={props.caption}
      scene="play"
      back={back}
      part={body}
      status={status}
    >
      <div class="stage replay">
        <h1>{title}</h1>
        <StatusBox offline={visit.t.errors.noConnection}>{status}</StatusBox>
        {body}
      </div>
    </LivePage>
  );
}
