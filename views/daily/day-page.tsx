import { dailyPath, dailySetup } from "../../src/learning/daily.ts";
import { type Day, partsOf, weekdayOf } from "../../src/learning/daily-calendar.ts";
import type { DailyEntry, Streak } from "../../src/learning/daily-results.ts";
import { Tray } from "../board/tray.tsx";
import { Layout } from "../shared/layout.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { Calendar } from "./calendar.tsx";
import { Result, ShareLine } from "./result.tsx";
import { streakWords } from "./words.ts";

interface DayProps {
  visit: Visit;
  day: Day;
  entries: DailyEntry[];
  streak: Streak;
}

export function DayPage({ visit, day, entries, streak }: DayProps): Markup {
  const { t } = visit;
  const isToday = day === streak.today;
  const title = isToday ? t.daily.title : t.daily.titleOf(t.daily.shortDate(partsOf(day)));
  const next = entries.find(({ result }) => !result);
  return (
    <Layout kind="menu" visit={visit} title={title} back={isToday ? "/" : "/daily"}>
      <div class="masthead chapter">
        <h1>{title}</h1>
        <p>
          {t.daily.weekdays[weekdayOf(day)]} · {t.daily.fullDate(partsOf(day))}
        </p>
      </div>
      <div class="day">
        {entries.map((entry) => (
          <Entry visit={visit} entry={entry} isNext={entry === next} />
        ))}
        <section>
          <h2 data-streak={streak.length}>{streakWords(t, streak)}</h2>
          <Calendar t={t} shown={day} streak={streak} />
          <p class="note">{t.daily.streakRule}</p>
        </section>
      </div>
      <div class="small-print">
        <Status visit={visit}>{""}</Status>
        <p class="note">{t.daily.rules}</p>
      </div>
    </Layout>
  );
}

function Entry({ visit, entry, isNext }: { visit: Visit; entry: DailyEntry; isNext: boolean }): Markup {
  const { t } = visit;
  const { result, underWay, kind } = entry;
  const { title } = t.puzzles[kind];
  const action = result ? t.play.playAgain : underWay ? t.site.continue : t.daily.play;
  return (
    <section class={result && "solved"}>
      <h2>{title}</h2>
      <a class="board-link" href={dailyPath(entry)} id={isNext ? "next" : undefined}>
        <div aria-hidden="true">
          <Tray t={t} {...dailySetup(entry)} />
        </div>
        <span class={isNext ? "button primary" : "button"}>
          {action} <span class="unseen">{title}</span>
        </span>
      </a>
      {result && (
        <>
          <Result visit={visit} daily={entry} result={result} />
          <ShareLine visit={visit} daily={entry} result={result} />
        </>
      )}
    </section>
  );
}
