import { html } from "hono/html";
import type { Child } from "hono/jsx";
import type { Panel } from "../../src/flags.ts";
import { recentMoves } from "../../src/play/history.ts";
import { moveFacts } from "../../src/play/outcome.ts";
import { rowReadings } from "../board/words.ts";
import { escaped, joined } from "../markup.ts";
import { Unchanging } from "../parts.tsx";
import { helpAllowed, type Markup, type Visit } from "../visit.ts";
import { GameForm } from "./game-board.tsx";
import { autofocusOf, type PlayProps, pageOf } from "./game-view.ts";
import { Keys } from "./keys.tsx";
import { MoveList } from "./move-list.tsx";
import { Share } from "./share.tsx";

const LISTED_MOVES = 10;

export function Panels(props: PlayProps): Markup {
  const { visit, view } = props;
  const { t } = visit;
  const { game, watching } = view;
  return (
    <div class="panels">
      <Fold visit={visit} panel="share">
        <Share {...props} />
      </Fold>
      {!watching && !game.won && helpAllowed(visit) && (
        <Fold visit={visit} panel="coach">
          <Coach {...props} />
        </Fold>
      )}
      {!watching && (
        <Fold visit={visit} panel="moves">
          <PossibleMoves {...props} />
        </Fold>
      )}
      {!watching && (
        <Fold visit={visit} panel="command">
          <CommandBox {...props} />
        </Fold>
      )}
      <Fold visit={visit} panel="reading">
        <ul>{joined(rowReadings(t, game.position.board), (row) => `<li>${escaped(row)}</li>`)}</ul>
      </Fold>
      <Fold visit={visit} panel="history">
        <MoveList t={t} moves={recentMoves(game, LISTED_MOVES)} total={game.position.moves} />
        {game.position.moves > LISTED_MOVES && <a href={pageOf(view, "history")}>{t.play.wholeHistory}</a>}
      </Fold>
      <Unchanging visit={visit} id="keys">
        {() => (
          <Fold visit={visit} panel="keys">
            <Keys {...props} />
          </Fold>
        )}
      </Unchanging>
    </div>
  );
}

function Fold({ visit, panel, children }: { visit: Visit; panel: Panel; children: Child }): Markup {
  const summary = html`<summary><h2>${visit.t.play.panels[panel]}</h2></summary>`;
  return html`<details id="panel-${panel}"${visit.flags.has(panel) && " open"}>${summary}${children}</details>`;
}

function Coach(props: PlayProps): Markup {
  const { visit, view } = props;
  const { coach } = visit.t;
  const offered = view.game.puzzle.parUpFront
    ? (["solution", "review"] as const)
    : (["solution", "review", "par"] as const);
  return (
    <GameForm {...props} id="asking">
      <Unchanging visit={visit} id="offers">
        {() => (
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
        )}
      </Unchanging>
    </GameForm>
  );
}

function PossibleMoves(props: PlayProps): Markup {
  const { t } = props.visit;
  const { puzzle, position, won } = props.view.game;
  const { board } = position;
  const routes = won ? [] : board.pieces.flatMap((_, piece) => puzzle.routes(board, piece));
  if (routes.length === 0) return <p>{t.play.noMoves}</p>;
  return (
    <GameForm {...props} id="choices">
      <ul>
        {joined(
          routes,
          (steps) =>
            `<li><button name="choice" value="${puzzle.writeMove(board, steps)}">${escaped(t.board.move(moveFacts(board, steps)))}</button></li>`,
        )}
      </ul>
    </GameForm>
  );
}

function CommandBox(props: PlayProps): Markup {
  const { visit, view } = props;
  const { t } = visit;
  return (
    <GameForm {...props} id="typing">
      <Unchanging visit={visit} id="command-box">
        {() => (
          <>
            <p class="field">
              <label for="command">{t.play.commandLabel}</label>
              <input
                id="command"
                name="command"
                value={view.typed}
                autocomplete="off"
                autocapitalize="off"
                spellcheck={false}
                autofocus={autofocusOf(props) === "command"}
              />
              <button type="submit">{t.play.send}</button>
            </p>
            <p class="note">{t.play.help(t.puzzles[view.game.puzzle.kind].examples)}</p>
          </>
        )}
      </Unchanging>
    </GameForm>
  );
}
