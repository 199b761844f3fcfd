import { partialGoal } from "../../src/board/goal.ts";
import { challengeResult } from "../../src/play/challenge.ts";
import { againPath, challengePath, levelPath, newDealPath } from "../../src/play/links.ts";
import { challengeTaken } from "../../src/play/occasion.ts";
import { levelPlayed } from "../../src/play/score.ts";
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
  const { onward = usual.onward, again = usual.again, afterWin } = view.frame;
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
          {!partialGoal(view.game.setup.board) && (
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

/** The links shown after a win, unless the frame gives its own: one to a new board, and one to play this again. */
function linksAfterWin({ visit: { t }, view: { game, next, par, watching } }: PlayProps): {
  onward?: Link;
  again: Link;
} {
  const start = againPath(game);
  // The challenger has opened a friend's result, and lost.
  if (watching && challengeResult(game, par)?.verdict === "beaten") {
    return { again: { href: challengePath(game), label: t.challenge.answer } };
  }
  const level = levelPlayed(game);
  if (level && next) {
    return {
      onward: { href: levelPath(next), label: t.play.nextLevel },
      again: { href: challengeTaken(game.occasion) ? start : levelPath(level), label: t.play.playAgain },
    };
  }
  const newDeal = newDealPath(game);
  if (!newDeal) return { again: { href: start, label: t.play.playAgain } };
  return { onward: { href: newDeal, label: t.play.newDeal }, again: { href: start, label: t.play.sameBoard } };
}
