import { html, raw } from "hono/html";
import { levelPath, newDealPath, playPath } from "../../src/play/links.ts";
import { Stars } from "../menus/level-cards.tsx";
import { PostForm, Updates } from "../shared/parts.tsx";
import type { Markup } from "../shared/visit.ts";
import { gameForm } from "./game-board.tsx";
import { autofocusOf, awardOf, hintOf, type PlayProps, pageOf, wonByVisitor } from "./play-props.ts";

export function Controls(props: PlayProps): Markup {
  const { game, watching } = props.view;
  return (
    <div id="controls">
      <h2 class="unseen">{props.visit.t.play.controls}</h2>
      {game.won ? <Victory {...props} /> : watching ? <Watching {...props} /> : <Playing {...props} />}
    </div>
  );
}

function Playing(props: PlayProps): Markup {
  const { t } = props.visit;
  const { game } = props.view;
  const newDeal = game.assignment ? undefined : newDealPath(game);
  const hint = hintOf(props);
  // A button with nothing to do keeps its focus, and says why when pressed.
  const button = (value: string, label: string, idle = false) =>
    html`<button name="do" value="${value}" id="${value}"${idle && raw(' class="idle"')}${autofocusOf(props) === value && " autofocus"}>${label}</button>`;
  return gameForm(
    props,
    "actions",
    <div class="buttons">
      {button("undo", t.play.undo, !game.position.done)}
      {button("redo", t.play.redo, !game.position.undone)}
      {button("restart", newDeal ? t.play.sameBoard : t.play.restart)}
      {props.view.helpAllowed && button("hint", t.coach.hint)}
      {hint && (
        <button
          type="submit"
          class="primary"
          id="play-hint"
          name="move"
          value={hint.move}
          autofocus={autofocusOf(props) === "play-hint"}
        >
          {t.coach.playIt}
        </button>
      )}
      {newDeal && (
        <a class="button" id="deal" href={newDeal}>
          {t.play.newDeal}
        </a>
      )}
    </div>,
  );
}

function Watching({ visit, view }: PlayProps): Markup {
  return (
    <>
      <PostForm visit={visit} action={`${view.address}/copy`} fields={{ key: view.key }}>
        <button type="submit" class="primary wide">
          {visit.t.play.takeCopy}
        </button>
      </PostForm>
      <Updates visit={visit} />
    </>
  );
}

/** Where a win leads: on to something new, and back to the same start. */
function waysOn({ visit: { t, seat }, view: { game, next } }: PlayProps): {
  onward?: [string, string];
  again: [string, string];
} {
  if (seat && game.assignment) {
    const home = `/classes/${seat.class.code}`;
    const number = game.assignment.slot + 1;
    const more = number < seat.class.puzzles.length;
    return {
      onward: more ? [`${home}/${number + 1}`, t.classroom.nextPuzzle] : [home, t.classroom.allPuzzles],
      again: [`${home}/${number}`, t.play.playAgain],
    };
  }
  if (next)
    return {
      onward: [levelPath(next), t.play.nextLevel],
      again: [`/${game.puzzle.kind}/${game.track}`, t.play.playAgain],
    };
  const [newDeal, start] = [newDealPath(game), playPath(game.puzzle, game.start)];
  return newDeal
    ? { onward: [newDeal, t.play.newDeal], again: [start, t.play.sameBoard] }
    : { again: [start, t.play.playAgain] };
}

function Victory(props: PlayProps): Markup {
  const { t } = props.visit;
  const { view } = props;
  const earned = awardOf(view);
  const { onward, again } = waysOn(props);
  return (
    <div class="victory">
      <div class="seal" lang="zh" aria-hidden="true">
        {t.progress.seal}
      </div>
      <p class="verdict">{wonByVisitor(view) ? t.play.won : t.play.solved}</p>
      {earned && (
        <p>
          <Stars t={t} stars={earned.stars} /> {t.progress.points(earned.points)}
        </p>
      )}
      <div class="buttons">
        {onward && (
          <a class="button primary" href={onward[0]}>
            {onward[1]}
          </a>
        )}{" "}
        <a class="button" href={again[0]}>
          {again[1]}
        </a>{" "}
        <a class="button" href={pageOf(view, "review")}>
          {t.coach.review}
        </a>
      </div>
    </div>
  );
}
