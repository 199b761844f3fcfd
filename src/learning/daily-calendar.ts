import { DAY_MS } from "../play/clock.ts";

/** A date, as a count of days from 1970-01-01. It belongs to no time zone. */
export type Day = number;

export interface DateParts {
  year: number;
  /** From 1. */
  month: number;
  date: number;
}

export function dayFrom({ year, month, date }: DateParts): Day {
  return Date.UTC(year, month - 1, date) / DAY_MS;
}

export function partsOf(day: Day): DateParts {
  const midnight = new Date(day * DAY_MS);
  return { year: midnight.getUTCFullYear(), month: midnight.getUTCMonth() + 1, date: midnight.getUTCDate() };
}

/** "2026-03-01". */
export function writeDay(day: Day): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** Undefined unless the text is a real date, exactly as `writeDay` writes it. */
export function readDay(text: string): Day | undefined {
  const day = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) / DAY_MS : Number.NaN;
  return !Number.isNaN(day) && writeDay(day) === text ? day : undefined;
}

/** Monday is 0. Day 0 was a Thursday. */
export function weekdayOf(day: Day): number {
  return (day + 3) % 7;
}

/** The first and last days of this day's month. */
export function monthOf(day: Day): { first: Day; last: Day } {
  const { year, month } = partsOf(day);
  return { first: dayFrom({ year, month, date: 1 }), last: dayFrom({ year, month: month + 1, date: 0 }) };
}

/** The seven days from Monday to Sunday that include this one. */
export function weekOf(day: Day): Day[] {
  return Array.from({ length: 7 }, (_, weekday) => day - weekdayOf(day) + weekday);
}
