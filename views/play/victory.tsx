import { challengeResult } from "../../src/play/challenge.ts";
import { againPath, challengePath, levelPath, newDealPath } from "../../src/play/links.ts";
import { findLevel } from "../../src/puzzles/registry/levels.ts";
import { Stars } from "../menus/level-cards.tsx";
import type { Markup } from "../shared/visit.ts";
import { ChallengeReply } from "./challenge-reply.tsx";
import type { Link } from "./frame.ts";
import { awardOf, type PlayProps, pageOf, wonByVisitor } from "./play-props.ts";
import { WinFigures } from "./win-figures.tsx";

export function Victory(props: PlayProps): Markup {
  const { t } = props.visit;
  const { view } = props;
  const earned = awardOf(view);
  const usual = linksAfterWin(props);
  const { onward = usual.onward, again = usual.again, afterWin } = view.frame ?? {};
  return (
    <>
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
          {!view.game.goal && (
            <a class="button" href={pageOf(view, "review")}>
              {t.coach.review}
            </a>
          )}
        </div>
        <ChallengeReply {...props} />
        <WinFigures {...props} />
      </div>
      {afterWin}
    </>
  );
}

/** Where a win leads: on to something new, and back to the same start. */
function linksAfterWin({ visit: { t, seat }, view: { game, next, nextSlot, par, watching } }: PlayProps): {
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
  const start = againPath(game);
  // The challenger has opened a friend's result, and lost.
  if (watching && challengeResult(game, par)?.verdict === "beaten") {
    return { again: { href: challengePath(game), label: t.challenge.answer } };
  }
  const level = findLevel(game.track);
  if (level && next) {
    return {
      onward: { href: levelPath(next), label: t.play.nextLevel },
      again: { href: game.challenge ? start : levelPath(level), label: t.play.playAgain },
    };
  }
  const newDeal = newDealPath(game);
  if (!newDeal) return { again: { href: start, label: t.play.playAgain } };
  return { onward: { href: newDeal, label: t.play.newDeal }, again: { href: start, label: t.play.sameBoard } };
}
