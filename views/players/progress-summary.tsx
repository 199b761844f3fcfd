import type { Catalogue } from "../../src/i18n/languages.ts";
import { progressOf } from "../../src/play/score.ts";
import { type GameSummary, gamesUnderWay } from "../../src/play/summary.ts";
import type { Markup } from "../shared/visit.ts";

/** What a person has done, in a sentence. */
export function progressWords(t: Catalogue, games: readonly GameSummary[]): string {
  const won = games.filter((game) => game.won).length;
  return t.players.summary(progressOf(games).score, won, gamesUnderWay(games).length);
}

export function Score({ t, games }: { t: Catalogue; games: readonly GameSummary[] }): Markup {
  const { score, bests } = progressOf(games);
  const stars = [...bests.values()].reduce((sum, best) => sum + best.stars, 0);
  return (
    <div class="centred">
      <p class="final" data-score={score}>
        {score}
      </p>
      <p>{t.progress.tally(bests.size, stars)}</p>
    </div>
  );
}
