import type { Child } from "hono/jsx";
import { recentMoves } from "../../src/play/history.ts";
import { moveFacts } from "../../src/play/report.ts";
import { rowReadings, spoken } from "../board/words.ts";
import type { Markup } from "../shared/visit.ts";
import { GameForm } from "./game-form.tsx";
import { listedMoves } from "./listed-moves.ts";
import { MoveList } from "./move-list.tsx";
import { autofocusOf, type PlayProps, pageOf } from "./play-props.ts";
import { GameLinks } from "./share.tsx";

const LISTED_MOVES = 10;

export function More(props: PlayProps): Markup {
  const { visit, view } = props;
  const { t } = visit;
  const { position } = view.game.attempt;
  const part = (name: keyof typeof t.play.parts, contents: Child) => (
    <section id={`panel-${name}`}>
      <h3>{t.play.parts[name]}</h3>
      {contents}
    </section>
  );
  return (
    <>
      {!view.watching && part("moves", <PossibleMoves {...props} />)}
      {part(
        "reading",
        <ul>
          {rowReadings(t, position.board).map((row) => (
            <li>{row}</li>
          ))}
        </ul>,
      )}
      {part(
        "history",
        <>
          <MoveList t={t} moves={recentMoves(view.game, LISTED_MOVES)} total={position.moves} />
          {position.moves > LISTED_MOVES && <a href={pageOf(view, "history")}>{t.play.wholeHistory}</a>}
        </>,
      )}
      {part("links", <GameLinks {...props} />)}
    </>
  );
}

export function PossibleMoves(props: PlayProps): Markup {
  const { visit, view } = props;
  const { puzzle } = view.game.setup;
  const { position } = view.game.attempt;
  const { moves, more } = listedMoves(visit.t, { puzzle, board: position.board });
  if (moves.length === 0) return <p>{visit.t.play.noMoves}</p>;
  return (
    <GameForm {...props} id="choices">
      <ul>
        {moves.map((steps, i) => (
          <li>
            <button
              type="submit"
              id={`choice-${i}`}
              name="choice"
              value={puzzle.writeMove(position.board, steps)}
              autofocus={autofocusOf(props) === `choice-${i}`}
            >
              {spoken(visit, visit.t.board.move(moveFacts(position.board, steps)))}
            </button>
          </li>
        ))}
      </ul>
      {more.map((text) => (
        <p>{text}</p>
      ))}
    </GameForm>
  );
}
