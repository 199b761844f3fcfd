import type { Catalogue } from "../../src/i18n/languages.ts";
import { dayPath, FIRST_DAY } from "../../src/learning/daily.ts";
import { type Day, monthOf, partsOf, weekOf } from "../../src/learning/daily-calendar.ts";
import type { Streak } from "../../src/learning/daily-results.ts";
import type { Markup } from "../shared/visit.ts";
import { markOf } from "./words.ts";

interface CalendarProps {
  t: Catalogue;
  /** The day that the page is about. */
  shown: Day;
  streak: Streak;
}

/** A month, in which each day so far is a link to its puzzles. */
export function Calendar({ t, shown, streak }: CalendarProps): Markup {
  const { first, last } = monthOf(shown);
  const weeks = Array.from({ length: 6 }, (_, i) => weekOf(first + 7 * i)).filter(([monday]) => monday <= last);
  const neighbours = [first - 1, last + 1].filter((day) => day >= FIRST_DAY && day <= streak.today);
  return (
    <>
      <table class="calendar">
        <caption>{t.daily.month(partsOf(shown))}</caption>
        <thead>
          <tr>
            {t.daily.shortWeekdays.map((name, i) => (
              <th scope="col" abbr={t.daily.weekdays[i]}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr>
              {week.map((day) => (
                <td>{day >= first && day <= last && <DayLink t={t} shown={shown} streak={streak} day={day} />}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="links quiet">
        {neighbours.map((day) => (
          <a href={dayPath(day)}>{t.daily.month(partsOf(day))}</a>
        ))}
      </p>
    </>
  );
}

function DayLink({ t, shown, streak, day }: CalendarProps & { day: Day }): Markup {
  const { date } = partsOf(day);
  if (day > streak.today) return <span>{date}</span>;
  const mark = markOf(streak, day);
  const isToday = day === streak.today;
  return (
    <a
      href={dayPath(day)}
      class={isToday ? "today" : undefined}
      data-solved={mark}
      aria-current={day === shown ? "page" : undefined}
      aria-label={
        t.daily.shortDate(partsOf(day)) + (isToday ? t.daily.marks.today : "") + (mark ? t.daily.marks[mark] : "")
      }
    >
      {date}
    </a>
  );
}
