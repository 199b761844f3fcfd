import { html, raw } from "hono/html";
import type { Panel } from "../../src/play/flags.ts";
import { recentMoves } from "../../src/play/history.ts";
import { moveFacts } from "../../src/play/report.ts";
import { rowReadings } from "../board/words.ts";
import { escaped, joined } from "../shared/markup.ts";
import { Unchanging } from "../shared/parts.tsx";
import type { Markup } from "../shared/visit.ts";
import { gameForm } from "./game-board.tsx";
import { Keys } from "./keys.tsx";
import { MoveList } from "./move-list.tsx";
import { autofocusOf, type PlayProps, pageOf } from "./play-props.ts";
import { Share } from "./share.tsx";

const LISTED_MOVES = 10;

export function Panels(props: PlayProps): Markup {
  const { visit, view } = props;
  const playing = !view.watching;
  const fold = (panel: Panel, body: Markup) => {
    const summary = `<summary><h2>${escaped(visit.t.play.panels[panel])}</h2></summary>`;
    return raw(`<details id="panel-${panel}"${visit.flags.has(panel) ? " open" : ""}>${summary}${body}</details>`);
  };
  const panels = [
    fold("share", Share(props)),
    playing && !view.game.won && view.helpAllowed && fold("coach", Coach(props)),
    playing && fold("moves", PossibleMoves(props)),
    playing && fold("command", CommandBox(props)),
    fold("reading", Reading(props)),
    fold("history", History(props)),
    Unchanging({ visit, id: "keys", children: () => fold("keys", Keys(props)) }),
  ];
  return raw(`<div class="panels">${panels.filter(Boolean).join("")}</div>`);
}

function Reading({ visit, view }: PlayProps): Markup {
  return raw(`<ul>${joined(rowReadings(visit.t, view.game.position.board), (row) => `<li>${escaped(row)}</li>`)}</ul>`);
}

function History({ visit: { t }, view }: PlayProps): Markup {
  const total = view.game.position.moves;
  const list = MoveList({ t, moves: recentMoves(view.game, LISTED_MOVES), total });
  return total > LISTED_MOVES ? html`${list}<a href="${pageOf(view, "history")}">${t.play.wholeHistory}</a>` : list;
}

function Coach(props: PlayProps): Markup {
  const { visit, view } = props;
  const { coach } = visit.t;
  const offered = view.game.puzzle.parUpFront
    ? (["solution", "review"] as const)
    : (["solution", "review", "par"] as const);
  const offers = () => (
    <>
      <div class="buttons">
        {offered.map((help) => (
          <button type="submit" name="do" value={help} id={help} autofocus={autofocusOf(props) === help}>
            {coach.ask[help]}
          </button>
        ))}
      </div>
      <p class="note">{coach.countsAsHelp}</p>
    </>
  );
  return gameForm(props, "asking", Unchanging({ visit, id: "offers", children: offers }));
}

function PossibleMoves(props: PlayProps): Markup {
  const { t } = props.visit;
  const { puzzle, position, won } = props.view.game;
  const { board } = position;
  const routes = won ? [] : board.pieces.flatMap((_, piece) => puzzle.routes(board, piece));
  if (routes.length === 0) return <p>{t.play.noMoves}</p>;
  const choices = joined(routes, (steps) => {
    const label = escaped(t.board.move(moveFacts(board, steps)));
    return `<li><button name="choice" value="${puzzle.writeMove(board, steps)}">${label}</button></li>`;
  });
  return gameForm(props, "choices", html`<ul>${choices}</ul>`);
}

function CommandBox(props: PlayProps): Markup {
  const { visit, view } = props;
  const { t } = visit;
  const focus = autofocusOf(props) === "command" && " autofocus";
  const input = html`<input id="command" name="command" value="${view.typed}" autocomplete="off" autocapitalize="off" spellcheck="false"${focus}>`;
  const box = html`<p class="field"><label for="command">${t.play.commandLabel}</label>${input}<button>${t.play.send}</button></p>`;
  const help = () => <p class="note">{t.play.help(t.puzzles[view.game.puzzle.kind].examples)}</p>;
  return gameForm(props, "typing", html`${box}${Unchanging({ visit, id: "command-help", children: help })}`);
}
