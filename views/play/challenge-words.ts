import type { Catalogue } from "../../src/i18n/languages.ts";
import { askOf, type ChallengeResult, challengeResult, challengeSet, type KnownPar } from "../../src/play/challenge.ts";
import { exactClockText } from "../../src/play/clock.ts";
import { countOf, type Game } from "../../src/play/game.ts";
import { challengeTaken } from "../../src/play/occasion.ts";
import { boardTitle, inParUnit } from "../board/words.ts";
import { linkToSend } from "../shared/visit.ts";
import type { PlayProps } from "./play-props.ts";

/** The label of the challenge link, and why it has no time if it has none. */
export function invitationWords(t: Catalogue, game: Game, par: KnownPar): { label: string; note?: string } {
  const words = t.challenge;
  const challenge = challengeSet(game);
  if (!challenge) return { label: words.sameStart };
  const label = words.invite(askOf(challenge, par), inParUnit(t, game.setup.puzzle, challenge.count));
  if (challenge.ms !== undefined) return { label: words.andTime(label, exactClockText(challenge.ms)) };
  return { label, note: game.attempt.helped ? words.helpedNote : words.untimedNote };
}

/** What the friend is asked to do. */
export function askWords({ visit: { t }, view: { game, par } }: PlayProps): string[] {
  const challenge = challengeTaken(game.occasion);
  if (!challenge) return [];
  const time = challenge.ms === undefined ? [] : [t.challenge.askTime(exactClockText(challenge.ms))];
  const helped = challenge.helped ? [t.challenge.friendWasHelped] : [];
  return [t.challenge.ask(askOf(challenge, par), inParUnit(t, game.setup.puzzle, challenge.count)), ...time, ...helped];
}

/** How the challenge ended, for the player or for the challenger who opens their game. */
export function verdictWords({ visit: { t }, view: { game, par, watching } }: PlayProps): string[] {
  const result = challengeResult(game, par);
  return result ? [t.challenge[watching ? "theirs" : "yours"][result.verdict], ...leadWords(t, result)] : [];
}

function leadWords({ challenge: words }: Catalogue, { leadMs }: ChallengeResult): string[] {
  if (leadMs === undefined) return [];
  if (leadMs === "untimed") return [words.untimed];
  if (leadMs === 0) return [words.sameTime];
  return [(leadMs > 0 ? words.quicker : words.slower)((Math.abs(leadMs) / 1000).toFixed(2))];
}

/** It links to the game itself, so that the challenger reads the result from the server and not from the address. */
export function resultLine({ visit, view: { game, address } }: PlayProps, { verdict }: ChallengeResult): string {
  const { t } = visit;
  const ms = challengeSet(game)?.ms;
  const count = inParUnit(t, game.setup.puzzle, countOf(game));
  const parts = [boardTitle(visit, game.setup), t.challenge.mine[verdict], count, ...(ms ? [exactClockText(ms)] : [])];
  return `${parts.join(" · ")} ${linkToSend(visit, address)}`;
}
