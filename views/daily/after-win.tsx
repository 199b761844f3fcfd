import type { Catalogue } from "../../src/i18n/languages.ts";
import { weekOf } from "../../src/learning/daily-calendar.ts";
import type { Streak } from "../../src/learning/daily-results.ts";
import type { Markup } from "../shared/visit.ts";
import { Result, type ResultProps, ShareLine } from "./result.tsx";
import { markOf, streakWords } from "./words.ts";

export function AfterWin({ streak, ...props }: ResultProps & { streak: Streak }): Markup {
  const { t } = props.visit;
  return (
    <>
      <div class="victory">
        <p data-streak={streak.length}>
          <a href="/daily">{streakWords(t, streak)}</a>
        </p>
        <Week t={t} streak={streak} />
        <Result {...props} />
      </div>
      <ShareLine {...props} />
    </>
  );
}

/** This week, with a stamp on each day solved in time. Styled by attributes, so that the play page needs no CSS. */
function Week({ t, streak }: { t: Catalogue; streak: Streak }): Markup {
  const days = weekOf(streak.today).map((day, i) => ({ x: 20 + 40 * i, done: markOf(streak, day) === "onTime" }));
  const solved = t.daily.weekdays.filter((_, i) => days[i].done);
  return (
    <svg
      role="img"
      aria-label={t.daily.thisWeek(solved)}
      viewBox="0 0 280 36"
      width="100%"
      height="36"
      font-size="14"
      text-anchor="middle"
    >
      {days.map(({ x, done }, i) => (
        <>
          <circle cx={x} cy="18" r="16" fill={done ? "#a5281b" : "none"} stroke={done ? undefined : "#857860"} />
          <text x={x} y="23" fill={done ? "#fff8e8" : "currentColor"}>
            {t.daily.shortWeekdays[i]}
          </text>
        </>
      ))}
    </svg>
  );
}
