import type { Catalogue } from "../../src/i18n/languages.ts";
import { type Daily, type DayProblem, dailyPath, FIRST_DAY } from "../../src/learning/daily.ts";
import { type Day, partsOf, writeDay } from "../../src/learning/daily-calendar.ts";
import { comparison, type DailyResult, type Streak } from "../../src/learning/daily-results.ts";
import { clockText } from "../../src/play/clock.ts";
import { isTimed } from "../../src/play/records.ts";
import type { GameSummary } from "../../src/play/summary.ts";
import { PUZZLES } from "../../src/puzzles/registry/puzzles.ts";
import { inParUnit } from "../board/words.ts";
import type { Visit } from "../shared/visit.ts";

export function dailyTitle(t: Catalogue, { day, kind }: Daily): string {
  return `${t.puzzles[kind].title} · ${t.daily.shortDate(partsOf(day))}`;
}

export function dayProblemWords({ daily: words }: Catalogue, problem: DayProblem): string {
  if (problem.code === "badDate") return words.badDate(problem.text);
  if (problem.code === "tooEarly") return words.tooEarly(words.fullDate(partsOf(FIRST_DAY)));
  return words.notYet(words.fullDate(partsOf(problem.day)));
}

/** "12 moves · 0:41 · no help". A restart sets the clock back, so a game with one shows no time. */
export function resultWords(t: Catalogue, { kind }: Daily, win: GameSummary): string {
  const time = win.restarts === 0 && isTimed(win) ? [clockText(win.elapsedMs)] : [];
  const help = win.helped ? t.daily.helped : t.daily.unaided;
  return [inParUnit(t, PUZZLES[kind], win.effort), ...time, help].join(" · ");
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
export function shareLine({ t, origin }: Visit, daily: Daily, win: GameSummary): string {
  const name = `${t.puzzles[daily.kind].title} ${writeDay(daily.day)}`;
  return `${name} · ${resultWords(t, daily, win)} ${origin}${dailyPath(daily)}`;
}
