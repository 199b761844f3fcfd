import type { Rank } from "../../src/classroom/ranking.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Markup } from "../shared/visit.ts";

export function RankList({ t, ranks }: { t: Catalogue; ranks: Rank[] }): Markup {
  return (
    <section id="ranks" class="ranks">
      <h2>{t.classroom.ranking}</h2>
      {ranks.length === 0 ? (
        <p>{t.classroom.nobodyYet}</p>
      ) : (
        <ol>
          {ranks.map(({ name, solved, overPar }) => (
            <li>
              <bdi>{name}</bdi> <small>{t.classroom.rank(solved, overPar)}</small>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
