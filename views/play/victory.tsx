import { partialGoal } from "../../src/board/goal.ts";
import { Stars } from "../menus/level-cards.tsx";
import type { Markup } from "../shared/visit.ts";
import { ChallengeReply } from "./challenge-reply.tsx";
import { verdictWords } from "./challenge-words.ts";
import { awardOf, type PlayProps, pageOf, wonByVisitor } from "./play-props.ts";
import { ShareButton } from "./share.tsx";
import { WinFigures } from "./win-figures.tsx";
import { linksAfterWin, missedChallenge } from "./win-words.ts";

export function Victory(props: PlayProps): Markup {
  const { t } = props.visit;
  const { view } = props;
  const earned = awardOf(view);
  const [main, other] = linksAfterWin(props);
  const [verdict] = verdictWords(props);
  return (
    <>
      <div class="victory">
        {!missedChallenge(props) && (
          <div class="seal" lang="zh" aria-hidden="true">
            {t.progress.seal}
          </div>
        )}
        <p class="verdict">{verdict ?? (wonByVisitor(view) ? t.play.won : t.play.solved)}</p>
        {/* Stars beside a verdict would blur it. They are spoken, and count as usual. */}
        {earned && !verdict && (
          <p>
            <Stars t={t} stars={earned.stars} /> {t.progress.points(earned.points)}
          </p>
        )}
        <div class="buttons">
          <a class="button primary" id="next" href={main.href}>
            {main.label}
          </a>{" "}
          <ShareButton {...props} />
        </div>
        <div class="buttons afresh">
          {other && (
            <a class="button" href={other.href}>
              {other.label}
            </a>
          )}{" "}
          {!partialGoal(view.game.setup.board) && (
            <a class="button" href={pageOf(view, "review")}>
              {t.coach.review}
            </a>
          )}
        </div>
        <ChallengeReply {...props} />
        <WinFigures {...props} />
      </div>
      {view.frame.afterWin}
    </>
  );
}
