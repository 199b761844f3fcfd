import { isHandedOver } from "../../src/play/attempt.ts";
import { challengeResult } from "../../src/play/challenge.ts";
import { countOf } from "../../src/play/game.ts";
import { againPath, challengePath, levelPath, newDealPath } from "../../src/play/links.ts";
import { challengeTaken } from "../../src/play/occasion.ts";
import { levelPlayed } from "../../src/play/score.ts";
import { inParUnit } from "../board/words.ts";
import { verdictWords } from "./challenge-words.ts";
import type { Link } from "./frame.ts";
import { awardOf, type PlayProps, wonByVisitor } from "./play-props.ts";
import { type Sentence, spokenOnly } from "./sentences.tsx";
import { winFigureWords } from "./win-figures.tsx";

/** A challenge's verdict comes first. The stars, the figures and the way on are only spoken, since the panel shows them. */
export function winSentences(props: PlayProps): Sentence[] {
  const { t, flags } = props.visit;
  const { view } = props;
  const [verdict, ...lead] = verdictWords(props);
  const amount = inParUnit(t, view.game.setup.puzzle, countOf(view.game));
  const solved = isHandedOver(view.game.attempt) ? t.play.friend.solved : t.play.solvedIn;
  const result = (wonByVisitor(view) && !verdict ? t.play.wonIn : solved)(amount);
  const earned = awardOf(view);
  const goOn = !view.frame.ending && !flags.has("brief") && t.play.goOn(linksAfterWin(props)[0].label);
  const details = [earned && t.progress.earned(earned.stars, earned.points), ...winFigureWords(props), goOn];
  return [
    ...(verdict ? [spokenOnly(verdict)] : []),
    ...[result, ...lead, whyOneStar(props)].flatMap((text) => (text ? { text } : [])),
    ...details.flatMap((text) => (text ? spokenOnly(text) : [])),
  ];
}

function whyOneStar({ visit: { t }, view }: PlayProps): string | undefined {
  const earned = awardOf(view);
  if (earned?.stars !== 1 || view.watching) return undefined;
  const words = t.progress.oneStar;
  if (!view.game.attempt.helped) return words.long(earned.forTwoStars);
  return view.frame.begunByFriend ? words.begunByFriend : words.helped;
}

/** Whether the game was played against a challenge, and fell short of it. */
export function missedChallenge({ view: { game, par } }: PlayProps): boolean {
  const verdict = challengeResult(game, par)?.verdict;
  return verdict === "missed" || verdict === "helped";
}

/** The links shown after a win, the main one first. */
export function linksAfterWin(props: PlayProps): Link[] {
  const usual = usualLinks(props);
  const { onward = usual.onward, again = usual.again } = props.view.frame;
  if (!onward) return [again];
  const retry = missedChallenge(props) && !props.view.watching;
  return retry ? [{ ...again, label: props.visit.t.play.tryAgain }, onward] : [onward, again];
}

/** One link to a new board, and one to play this one again. */
function usualLinks({ visit: { t }, view: { game, next, par, watching } }: PlayProps): { onward?: Link; again: Link } {
  const start = againPath(game);
  // The challenger has opened a friend's result, and lost.
  if (watching && challengeResult(game, par)?.verdict === "beaten") {
    return { again: { href: challengePath(game), label: t.challenge.answer } };
  }
  if (isHandedOver(game.attempt)) return { again: { href: start, label: t.play.friend.tryIt } };
  const level = levelPlayed(game);
  if (level && next) {
    return {
      onward: { href: levelPath(next), label: t.play.nextLevel },
      again: { href: challengeTaken(game.occasion) ? start : levelPath(level), label: t.play.playAgain },
    };
  }
  const newDeal = newDealPath(game);
  const again = { href: start, label: t.play.playAgain };
  return newDeal ? { onward: { href: newDeal, label: t.play.newDeal }, again } : { again };
}
