import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Streak } from "../../src/learning/daily-results.ts";
import type { Markup } from "../shared/visit.ts";

const BOOK = "M16 8c-3-2-8-3-13-2v19c5-1 10 0 13 2 3-2 8-3 13-2V6c-5-1-10 0-13 2v19";
const SUNRISE = "M3 23h26M9 28h14M9 23a7 7 0 0 1 14 0M16 11V6M7 15l-3-3M25 15l3-3";
const BANNER = "M8 29V3M8 5c6-3 10 4 19 1l-4 6 4 6c-9 3-13-4-19-1";

/** The ways to play that serve both puzzles, each with a picture for a child who reads slowly. */
export function Ways({ t, streak }: { t: Catalogue; streak: Streak }): Markup {
  const words = t.site.ways;
  const ways = [
    ["/learn", BOOK, t.learn.title, words.learnNote],
    ["/daily", SUNRISE, words.today, streak.length ? t.daily.inARow(streak.length) : words.todayNote],
    ["/races/new", BANNER, words.race, words.raceNote],
  ];
  return (
    <ul class="ways">
      {ways.map(([address, picture, name, note]) => (
        <li>
          <a class="card" href={address}>
            <svg viewBox="0 0 32 32" width="36" height="36" aria-hidden="true">
              <path d={picture} />
            </svg>
            <b>{name}</b> <small>{note}</small>
          </a>
        </li>
      ))}
    </ul>
  );
}
