import type { Progress } from "../../src/play/score.ts";
import { Layout } from "../shared/layout.tsx";
import { PostForm } from "../shared/parts.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

export function EndPage({ visit, progress: { score, bests } }: { visit: Visit; progress: Progress }): Markup {
  const { t } = visit;
  const stars = [...bests.values()].reduce((sum, best) => sum + best.stars, 0);
  return (
    <Layout visit={visit} title={t.progress.endGame} back="/klotski">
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
          <a class="button" href="/klotski">
            {t.progress.keepPlaying}
          </a>
        </PostForm>
      </div>
    </Layout>
  );
}
