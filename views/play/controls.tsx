import { canUndo } from "../../src/play/game.ts";
import { levelPath, newDealPath, playPath } from "../../src/play/links.ts";
import { findLevel } from "../../src/puzzles/registry/levels.ts";
import { Stars } from "../menus/level-cards.tsx";
import { PostForm } from "../shared/forms.tsx";
import { Updates } from "../shared/polling.tsx";
import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup } from "../shared/visit.ts";
import { GameForm } from "./game-form.tsx";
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
  // A button with nothing to do keeps its focus, and says why when pressed.
  const button = (value: string, label: string, idle = false) => (
    <button
      type="submit"
      name="do"
      value={value}
      id={value}
      class={idle ? "idle" : undefined}
      autofocus={autofocusOf(props) === value}
    >
      {label}
    </button>
  );
  return (
    <GameForm {...props} id="actions">
      <div class="buttons">
        {button("undo", t.play.undo, !canUndo(game))}
        {button("redo", t.play.redo, !game.position.undone)}
        {props.view.helpAllowed && button("hint", t.coach.hint)}
        {props.view.helpAllowed && <PlayHint {...props} />}
      </div>
      <Unchanging visit={props.visit} id="restarts">
        {() => (
          <div class="buttons afresh">
            {button("restart", newDeal ? t.play.sameBoard : t.play.restart)}
            {newDeal && (
              <a class="button" id="deal" href={newDeal}>
                {t.play.newDeal}
              </a>
            )}
          </div>
        )}
      </Unchanging>
    </GameForm>
  );
}

/** Until there is a hint, a placeholder keeps the button's place, so that its neighbours never move. */
function PlayHint(props: PlayProps): Markup {
  const hint = hintOf(props);
  const label = props.visit.t.coach.playIt;
  return hint ? (
    <button
      type="submit"
      class="primary"
      id="play-hint"
      name="move"
      value={hint.move}
      autofocus={autofocusOf(props) === "play-hint"}
    >
      {label}
    </button>
  ) : (
    <span class="button idle" aria-hidden="true">
      {label}
    </span>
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

interface Link {
  href: string;
  label: string;
}

/** Where a win leads: on to something new, and back to the same start. */
function linksAfterWin({ visit: { t, seat }, view: { game, next, nextSlot } }: PlayProps): {
  onward?: Link;
  again: Link;
} {
  if (seat && game.assignment) {
    const home = `/classes/${seat.class.code}`;
    const number = game.assignment.slot + 1;
    return {
      onward:
        nextSlot !== undefined
          ? { href: `${home}/${nextSlot + 1}`, label: t.classroom.nextPuzzle }
          : { href: home, label: t.classroom.allPuzzles },
      again: { href: `${home}/${number}`, label: t.play.playAgain },
    };
  }
  const level = findLevel(game.track);
  if (level && next) {
    return {
      onward: { href: levelPath(next), label: t.play.nextLevel },
      again: { href: levelPath(level), label: t.play.playAgain },
    };
  }
  const newDeal = newDealPath(game);
  const start = playPath(game.puzzle, game.start);
  if (!newDeal) return { again: { href: start, label: t.play.playAgain } };
  return { onward: { href: newDeal, label: t.play.newDeal }, again: { href: start, label: t.play.sameBoard } };
}

function Victory(props: PlayProps): Markup {
  const { t } = props.visit;
  const { view } = props;
  const earned = awardOf(view);
  const { onward, again } = linksAfterWin(props);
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
          <a class="button primary" id="next" href={onward.href}>
            {onward.label}
          </a>
        )}{" "}
        <a class={onward ? "button" : "button primary"} id={onward ? undefined : "next"} href={again.href}>
          {again.label}
        </a>{" "}
        <a class="button" href={pageOf(view, "review")}>
          {t.coach.review}
        </a>
      </div>
    </div>
  );
}
