import { sameOccasion } from "../play/occasion.ts";
import type { GameSummary } from "../play/summary.ts";
import { DAILY_KINDS } from "../puzzles/registry/daily.ts";
import { type Daily, dailyOccasion } from "./daily.ts";
import type { Day } from "./daily-calendar.ts";

/** How many players won with this effort, with help or without. */
export interface Tally {
  effort: number;
  helped: boolean;
  players: number;
}

/** A player's result at a day's puzzle, and everyone's, theirs included. */
export interface DailyResult {
  win: GameSummary;
  tallies: Tally[];
}

export interface DailyEntry extends Daily {
  underWay: boolean;
  result?: DailyResult;
}

export interface Streak {
  today: Day;
  /** Days in a row, up to the last that was won. It is 0 once a day has been missed. */
  length: number;
  /** Each day with a win, and whether one came in time. */
  days: ReadonlyMap<Day, boolean>;
}

/** The player's earliest win of this puzzle, which is the one that counts. After a merge there can be two. */
export function firstWin(games: readonly GameSummary[], daily: Daily): GameSummary | undefined {
  const occasion = dailyOccasion(daily);
  const wins = games.filter((game) => game.won && sameOccasion(game.occasion, occasion));
  return wins.sort((a, b) => (a.actedAt ?? 0) - (b.actedAt ?? 0)).at(0);
}

/** The puzzle of this day to offer next. The easy one is offered only until any of them has been won. */
export function dailyToPlay(games: readonly GameSummary[], day: Day): Daily | undefined {
  const unsolved = DAILY_KINDS.map((kind) => ({ day, kind })).filter((daily) => !firstWin(games, daily));
  return unsolved.find(({ kind }) => kind !== "easy" || unsolved.length === DAILY_KINDS.length);
}

/** How a win compares with the others. Any win without help beats any with it, since hints lead the shortest way. */
export function comparison({ win, tallies }: DailyResult): { others: number; beaten: number; tied: number } {
  const players = (counts: (tally: Tally) => boolean) =>
    tallies.filter(counts).reduce((sum, tally) => sum + tally.players, 0);
  return {
    others: players(() => true) - 1,
    beaten: players(({ helped, effort }) => (helped === win.helped ? effort > win.effort : helped)),
    tied: players(({ helped, effort }) => helped === win.helped && effort === win.effort) - 1,
  };
}

export interface Bar {
  from: number;
  unaided: number;
  helped: number;
  mine: boolean;
}

/** Groups the wins by effort into bars of equal width. Unusually large efforts all go into the last bar. */
export function histogram({ win, tallies }: DailyResult, count: number): Bar[] {
  const efforts = tallies.map(({ effort }) => effort).sort((a, b) => a - b);
  const [least, middle, most] = [efforts[0], efforts[efforts.length >> 1], efforts[efforts.length - 1]];
  const width = Math.ceil((Math.min(most, Math.max(3 * middle, win.effort)) - least + 1) / count);
  const barOf = (effort: number) => Math.min(Math.floor((effort - least) / width), count - 1);
  const bars = Array.from({ length: count }, (_, i) => ({
    from: least + i * width,
    unaided: 0,
    helped: 0,
    mine: i === barOf(win.effort),
  }));
  for (const { effort, helped, players } of tallies) bars[barOf(effort)][helped ? "helped" : "unaided"] += players;
  return bars;
}
