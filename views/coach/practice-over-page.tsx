import type { Game } from "../../src/play/game.ts";
import { againPath } from "../../src/play/links.ts";
import type { Tally } from "../../src/play/practice.ts";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

interface OverProps {
  visit: Visit;
  game: Game;
  tally: Tally;
  /** The address of the review. */
  back: string;
}

/** Says how the practice went, and leads back to a game that is unfinished, or to the same board afresh. */
export function PracticeOverPage({ visit, game, tally, back }: OverProps): Markup {
  const { t } = visit;
  const result = tally.of > 0 ? t.practice.tally(tally.found, tally.of) : t.practice.over;
  const [href, label] = game.attempt.won
    ? [againPath(game), t.practice.playAgain]
    : [back.replace("/review", ""), t.practice.toGame];
  return (
    <Layout kind="text" visit={visit} title={t.practice.title} result={result} scene="play" back={back}>
      <div class="sheet narrow centred">
        <h1>{t.practice.title}</h1>
        <p id="tally">{result}</p>
        <p class="buttons">
          <a class="button primary" id="next" href={href}>
            {label}
          </a>{" "}
          <a class="button" href={back}>
            {t.practice.toReview}
          </a>
        </p>
      </div>
    </Layout>
  );
}
