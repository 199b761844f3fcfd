import type { Catalogue } from "../../src/i18n/languages.ts";
import { type Daily, type DayProblem, dailyPath, dailySetup, FIRST_DAY } from "../../src/learning/daily.ts";
import { type Day, partsOf, writeDay } from "../../src/learning/daily-calendar.ts";
import { comparison, type DailyResult, type Streak } from "../../src/learning/daily-results.ts";
import { clockText } from "../../src/play/clock.ts";
import { isTimed } from "../../src/play/records.ts";
import type { GameSummary } from "../../src/play/summary.ts";
import { inParUnit } from "../board/words.ts";
import { linkToSend, type Visit } from "../shared/visit.ts";

export function dailyName(t: Catalogue, { kind }: Daily): string {
  return kind === "easy" ? t.daily.easy : t.puzzles[kind].title;
}

export function dailyTitle(t: Catalogue, daily: Daily): string {
  return `${dailyName(t, daily)} · ${t.daily.shortDate(partsOf(daily.day))}`;
}

/** "Pacific Time", in the page's language. A zone with no such name is given as its distance from GMT. */
export function zoneName({ language }: Visit, timeZone: string, now: number): string {
  if (timeZone === "UTC") return timeZone;
  const parts = new Intl.DateTimeFormat(language, { timeZone, timeZoneName: "longGeneric" }).formatToParts(now);
  return parts.find(({ type }) => type === "timeZoneName")?.value ?? timeZone;
}

export function dayProblemWords({ daily: words }: Catalogue, problem: DayProblem): string {
  if (problem.code === "badDate") return words.badDate(problem.text);
  if (problem.code === "tooEarly") return words.tooEarly(words.fullDate(partsOf(FIRST_DAY)));
  return words.notYet(words.fullDate(partsOf(problem.day)));
}

/** "12 moves · 0:41 · no help". A restart sets the clock back, so a game with one shows no time. */
export function resultWords(t: Catalogue, daily: Daily, win: GameSummary): string {
  const time = win.restarts === 0 && isTimed(win) ? [clockText(win.elapsedMs)] : [];
  const help = win.helped ? t.daily.helped : t.daily.unaided;
  return [inParUnit(t, dailySetup(daily).puzzle, win.effort), ...time, help].join(" · ");
}

export function standingWords({ daily: words, site }: Catalogue, result: DailyResult): string {
  const { others, beaten, tied } = comparison(result);
  if (others === 0) return words.first;
  const sentences = [words.others(others)];
  if (beaten) sentences.push(words.beaten(beaten));
  if (tied) sentences.push(words.tied(tied));
  if (!beaten && !tied) sentences.push(words.behind);
  return site.join(sentences);
}

export function streakWords({ daily: words, site }: Catalogue, { length, days, today }: Streak): string {
  if (length === 0) return words.noStreak;
  return site.join([words.streak(length), days.get(today) ? words.comeBack : words.keepGoing]);
}

/** How a day was solved, or undefined if it was not. */
export function markOf({ days }: Streak, day: Day): "onTime" | "late" | undefined {
  if (!days.has(day)) return undefined;
  return days.get(day) ? "onTime" : "late";
}

/** The line that a player shares. It links to the puzzle, and gives away neither the moves nor their own game. */
export function shareLine(visit: Visit, daily: Daily, win: GameSummary): string {
  const { t } = visit;
  const name = `${dailyName(t, daily)} ${writeDay(daily.day)}`;
  return `${name} · ${resultWords(t, daily, win)} ${linkToSend(visit, dailyPath(daily))}`;
}
