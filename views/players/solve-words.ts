import type { Catalogue } from "../../src/i18n/languages.ts";
import { exactClockText } from "../../src/play/clock.ts";
import { WORST } from "../../src/play/solves.ts";

export function sizeText(size: string): string {
  return size.replace("x", "×");
}

export function averageText(t: Catalogue, ms: number | undefined): string {
  if (ms === undefined) return "–";
  return ms === WORST ? t.speed.noAverage : exactClockText(ms);
}

/** Writes "2026-03-01 14:05", which is read alike in every language and by spreadsheets. */
export function dateWriter(timeZone: string): (at: number | null) => string {
  const format = new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" });
  return (at) => (at === null ? "" : format.format(at));
}
