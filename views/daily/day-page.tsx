import { type Daily, dailyPath, dailySetup } from "../../src/learning/daily.ts";
import { type Day, partsOf, weekdayOf } from "../../src/learning/daily-calendar.ts";
import type { DailyEntry, Streak } from "../../src/learning/daily-results.ts";
import { Tray } from "../board/tray.tsx";
import { Layout } from "../shared/layout.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { Calendar } from "./calendar.tsx";
import { Result, ShareLine } from "./result.tsx";
import { dailyName, streakWords } from "./words.ts";

interface DayProps {
  visit: Visit;
  day: Day;
  entries: DailyEntry[];
  /** The puzzle to play next, unless none is left. */
  next?: Daily;
  streak: Streak;
  /** The time zone in which this player's day turns, and how far it is ahead of UTC. */
  midnight: { zoneName: string; minutesAhead: number };
}

export function DayPage({ visit, day, entries, next, streak, midnight }: DayProps): Markup {
  const { t } = visit;
  const isToday = day === streak.today;
  const title = isToday ? t.daily.title : t.daily.titleOf(t.daily.shortDate(partsOf(day)));
  const [easy, ...harder] = entries.map((entry) => (
    <Entry visit={visit} entry={entry} isNext={entry.kind === next?.kind} />
  ));
  return (
    <Layout kind="menu" visit={visit} title={title} back={isToday ? undefined : "/daily"}>
      <div class="masthead">
        <h1>{title}</h1>
        <p>
          {t.daily.weekdays[weekdayOf(day)]} · {t.daily.fullDate(partsOf(day))}
        </p>
      </div>
      <div class="day">
        {easy}
        <section>
          <h2 data-streak={streak.length}>{streakWords(t, streak)}</h2>
          <Calendar t={t} shown={day} streak={streak} />
          <p class="note" id="day-turns" data-minutes-ahead={midnight.minutesAhead}>
            {t.site.join([t.daily.streakRule, t.daily.dayTurns(midnight.zoneName)])}
          </p>
        </section>
      </div>
      <h2 class="rule">{t.daily.harderPuzzles}</h2>
      <div class="day harder">{harder}</div>
      <div class="small-print">
        <Status visit={visit}>{""}</Status>
        <p class="note">{t.daily.rules}</p>
      </div>
    </Layout>
  );
}

function Entry({ visit, entry, isNext }: { visit: Visit; entry: DailyEntry; isNext: boolean }): Markup {
  const { t } = visit;
  const { result, underWay } = entry;
  const title = dailyName(t, entry);
  const Heading = entry.kind === "easy" ? "h2" : "h3";
  const action = result ? t.play.playAgain : underWay ? t.site.continue : t.daily.play;
  return (
    <section class={result && "solved"}>
      <Heading>{title}</Heading>
      <a class="board-link" href={dailyPath(entry)} id={isNext ? "next" : undefined}>
        <div aria-hidden="true">
          <Tray t={t} {...dailySetup(entry)} />
        </div>
        <span class={isNext ? "button primary" : "button"}>
          {action}
          <span class="unseen">, {title}</span>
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
