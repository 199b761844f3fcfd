import type { Rank } from "../../src/classroom/ranking.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import { exactClockText } from "../../src/play/clock.ts";
import type { Markup } from "../shared/visit.ts";

export function RankList({ t, ranks }: { t: Catalogue; ranks: Rank[] }): Markup {
  return (
    <section id="ranks" class="ranks">
      <h2>{t.classroom.ranking}</h2>
      {ranks.length === 0 ? (
        <p>{t.classroom.nobodyYet}</p>
      ) : (
        <ol>
          {ranks.map(({ name, solved, overPar, untimed, solvedMs }) => (
            <li>
              <bdi>{name}</bdi>{" "}
              <small>
                {t.classroom.rank(solved, overPar, untimed ? t.classroom.untimed : exactClockText(solvedMs))}
              </small>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
