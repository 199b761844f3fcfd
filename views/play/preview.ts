import type { Catalogue } from "../../src/i18n/languages.ts";
import { picturePath } from "../../src/pictures/address.ts";
import { askOf, challengeResult, type KnownPar } from "../../src/play/challenge.ts";
import { countOf, type Game } from "../../src/play/game.ts";
import { type Challenge, challengeTaken, countsTowards } from "../../src/play/occasion.ts";
import { boardTitle, inParUnit } from "../board/words.ts";
import { asSender, type Preview, type Visit } from "../shared/visit.ts";

export interface PreviewedGame {
  game: Game;
  /** Whether the address is that of a stored game, which others watch, rather than of one for them to play. */
  stored: boolean;
  par?: KnownPar;
}

export function gamePreview(visit: Visit, shown: PreviewedGame): Preview {
  const sender = asSender(visit);
  const line = `${gameLine(sender.t, shown)} · ${boardTitle(sender, shown.game.setup)}`;
  return { line, picture: picturePath(shown.game) };
}

/** What the sender of a link to this game would say. */
export function gameLine(t: Catalogue, { game, stored, par }: PreviewedGame): string {
  const { lines } = t.share;
  if (game.attempt.won) {
    const result = challengeResult(game, par);
    return result ? t.challenge.mine[result.verdict] : lines.solved(inParUnit(t, game.setup.puzzle, countOf(game)));
  }
  if (stored) return lines.watch;
  const challenge = challengeTaken(game.occasion);
  if (challenge) return challengeLine(t, game, challenge, par);
  if (game.attempt.position.steps > 0) return lines.finish;
  if (countsTowards(game, "lessons")) return lines.lesson;
  return countsTowards(game, "streak") ? lines.daily : lines.solve;
}

/** A preview is fetched only once, so it cannot wait for par. Until that is known, the count is one to beat. */
export function challengeLine(t: Catalogue, { setup }: Game, challenge: Challenge, par: KnownPar): string {
  const line = askOf(challenge, par) === "match" ? t.share.lines.match : t.share.lines.beat;
  return line(inParUnit(t, setup.puzzle, challenge.count));
}
