import type { Progress } from "../../src/play/score.ts";
import { LEVELS } from "../../src/puzzles/registry/levels.ts";
import { PostForm } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

/** Points come from levels, so this page leads back to their menu. */
const LEVEL_MENU = `/${LEVELS[0].puzzle}`;

export function EndPage({ visit, progress: { score, bests } }: { visit: Visit; progress: Progress }): Markup {
  const { t } = visit;
  const stars = [...bests.values()].reduce((sum, best) => sum + best.stars, 0);
  return (
    <Layout kind="menu" visit={visit} title={t.progress.endGame} back={LEVEL_MENU}>
      <div class="sheet narrow centred">
        <h1>{t.progress.finalScore}</h1>
        <p class="final" data-score={score}>
          {score}
        </p>
        <p>{t.progress.tally(bests.size, stars)}</p>
        <p>{t.progress.endWarning}</p>
        <PostForm visit={visit} action="/end" class="links">
          <button type="submit" class="primary">
            {t.progress.confirmEnd}
          </button>{" "}
          <a class="button" href={LEVEL_MENU}>
            {t.progress.keepPlaying}
          </a>
        </PostForm>
      </div>
    </Layout>
  );
}
