import type { Child } from "hono/jsx";
import type { Panel } from "../../src/play/flags.ts";
import { recentMoves } from "../../src/play/history.ts";
import { moveFacts } from "../../src/play/report.ts";
import { rowReadings } from "../board/words.ts";
import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { GameForm } from "./game-form.tsx";
import { Keys } from "./keys.tsx";
import { MoveList } from "./move-list.tsx";
import { autofocusOf, type PlayProps, pageOf } from "./play-props.ts";
import { FrozenLinkField, Share } from "./share.tsx";

const LISTED_MOVES = 10;

/** Asks for the panels again when one is opened. The script cancels that unless an open one is `data-unloaded`. */
function loadWhenOpened(address: string): Record<string, string> {
  return {
    "hx-get": address,
    "hx-trigger": "toggle capture, refresh",
    "hx-select": "#panels",
    "hx-sync": "#game:replace",
    "data-silent": "",
  };
}

export function Panels(props: PlayProps): Markup {
  const { visit, view } = props;
  const playing = !view.watching;
  return (
    <div id="panels" class="panels" {...(visit.panels && loadWhenOpened(view.address))}>
      <LazyPanel visit={visit} name="share" whileClosed={<FrozenLinkField {...props} />}>
        <Share {...props} />
      </LazyPanel>
      {playing && !view.game.won && view.helpAllowed && (
        <Disclosure visit={visit} name="coach">
          <Coach {...props} />
        </Disclosure>
      )}
      {playing && (
        <LazyPanel visit={visit} name="moves">
          <PossibleMoves {...props} />
        </LazyPanel>
      )}
      {playing && (
        <Disclosure visit={visit} name="command">
          <CommandBox {...props} />
        </Disclosure>
      )}
      <LazyPanel visit={visit} name="reading">
        <Reading {...props} />
      </LazyPanel>
      <LazyPanel visit={visit} name="history">
        <History {...props} />
      </LazyPanel>
      <Unchanging visit={visit} id="keys">
        {() => (
          <Disclosure visit={visit} name="keys">
            <Keys {...props} />
          </Disclosure>
        )}
      </Unchanging>
    </div>
  );
}

interface PanelProps {
  visit: Visit;
  name: Panel;
  children: Child;
}

function Disclosure({ visit, name, unloaded, children }: PanelProps & { unloaded?: boolean }): Markup {
  return (
    <details id={`panel-${name}`} open={visit.flags.has(name)} data-unloaded={unloaded ? "" : undefined}>
      <summary>
        <h2>{visit.t.play.panels[name]}</h2>
      </summary>
      {children}
    </details>
  );
}

/** A panel whose contents are not rendered when the request says that it is closed. */
function LazyPanel({ visit, name, whileClosed, children }: PanelProps & { whileClosed?: Child }): Markup {
  const wanted = visit.panels?.has(name) ?? true;
  return (
    <Disclosure visit={visit} name={name} unloaded={!wanted}>
      {wanted ? children : whileClosed}
    </Disclosure>
  );
}

function Reading({ visit, view }: PlayProps): Markup {
  return (
    <ul>
      {rowReadings(visit.t, view.game.position.board).map((row) => (
        <li>{row}</li>
      ))}
    </ul>
  );
}

function History({ visit: { t }, view }: PlayProps): Markup {
  const total = view.game.position.moves;
  return (
    <>
      <MoveList t={t} moves={recentMoves(view.game, LISTED_MOVES)} total={total} />
      {total > LISTED_MOVES && <a href={pageOf(view, "history")}>{t.play.wholeHistory}</a>}
    </>
  );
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
  return (
    <GameForm {...props} id="asking">
      <Unchanging visit={visit} id="offers">
        {offers}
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
        {routes.map((steps) => (
          <li>
            <button type="submit" name="choice" value={puzzle.writeMove(board, steps)}>
              {t.board.move(moveFacts(board, steps))}
            </button>
          </li>
        ))}
      </ul>
    </GameForm>
  );
}

function CommandBox(props: PlayProps): Markup {
  const { visit, view } = props;
  const { t } = visit;
  return (
    <GameForm {...props} id="typing">
      <p class="field">
        <label for="command">{t.play.commandLabel}</label>
        <input
          id="command"
          name="command"
          value={view.typed ?? ""}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          autofocus={autofocusOf(props) === "command"}
        />
        <button type="submit">{t.play.send}</button>
      </p>
      <Unchanging visit={visit} id="command-help">
        {() => <p class="note">{t.play.help(t.puzzles[view.game.puzzle.kind].examples)}</p>}
      </Unchanging>
    </GameForm>
  );
}
