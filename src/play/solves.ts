import { toHundredths } from "./clock.ts";
import { isTimed } from "./records.ts";
import { dealtSize, type GameSummary } from "./summary.ts";

// A speed-solver's series is every deal of one size that they began, in order.

/** Why a solve has no time that counts. */
export type Fault = "abandoned" | "helped" | "retried" | "untimed";

/** The lengths of the averages. */
export const AVERAGES = [5, 12] as const;
export type AverageOf = (typeof AVERAGES)[number];

/** The time given to a solve with a fault, and to an average that includes two such solves. */
export const WORST: number = Number.POSITIVE_INFINITY;

export interface Solve {
  game: GameSummary;
  /** From 1, the oldest. */
  number: number;
  fault?: Fault;
  ms: number;
  /** The averages of the last 5 and 12 solves up to this one. Each is undefined until there are enough. */
  averages: Record<AverageOf, number | undefined>;
}

export interface Series {
  size: string;
  solves: Solve[];
}

export type RecordKind = "time" | "steps" | AverageOf;

/** Each size that has a solve, the last played first. `games` has the last touched first. */
export function allSeries(games: readonly GameSummary[]): Series[] {
  const sizes = new Set(games.flatMap((game) => dealtSize(game) ?? []));
  return [...sizes].map((size) => seriesOf(games, size)).filter(({ solves }) => solves.length > 0);
}

export function seriesOf(games: readonly GameSummary[], size: string): Series {
  const deals = inOrderPlayed(games.filter((game) => dealtSize(game) === size));
  // The latest, if it is unfinished, is still under way.
  const ended = deals.filter((game, i) => game.won || (i < deals.length - 1 && wasBegun(game)));
  const times = ended.map((game) => (faultOf(game) ? WORST : game.elapsedMs));
  const averageAt = (i: number, length: number) =>
    i + 1 < length ? undefined : trimmedMean(times.slice(i + 1 - length, i + 1));
  const solves = ended.map((game, i) => ({
    game,
    number: i + 1,
    fault: faultOf(game),
    ms: times[i],
    averages: { 5: averageAt(i, 5), 12: averageAt(i, 12) },
  }));
  return { size, solves };
}

/** As in competitions: each time is cut to hundredths, the best and the worst are dropped, and the mean is rounded. */
function trimmedMean(times: readonly number[]): number {
  const kept = times.toSorted((a, b) => (a === b ? 0 : a - b)).slice(1, -1);
  const sum = kept.reduce((total, ms) => total + toHundredths(ms), 0);
  return Math.round(sum / kept.length / 10) * 10;
}

/** A solve's figure of one kind, of which less is better. */
function figureOf({ game, fault, ms, averages }: Solve, kind: RecordKind): number {
  if (kind === "steps") return fault && fault !== "untimed" ? WORST : game.steps;
  return kind === "time" ? ms : (averages[kind] ?? WORST);
}

/** `WORST` while there is none. */
export function bestOf(solves: readonly Solve[], kind: RecordKind): number {
  return solves.reduce((best, solve) => Math.min(best, figureOf(solve, kind)), WORST);
}

/** The records that a game set when it was won. Times must be better by a hundredth, which is what is shown. */
export function recordsSetBy(id: string, { solves }: Series): RecordKind[] {
  const at = solves.findIndex(({ game }) => game.id === id);
  if (at < 0) return [];
  return (["time", "steps", ...AVERAGES] as const).filter((kind) => {
    const shown = (figure: number) => (kind === "steps" ? figure : toHundredths(figure));
    return shown(figureOf(solves[at], kind)) < shown(bestOf(solves.slice(0, at), kind));
  });
}

/** Undefined where no time passed, as in a win by one action. */
export function stepsASecond(steps: number, ms: number): number | undefined {
  return ms > 0 ? (steps * 1000) / ms : undefined;
}

function faultOf(game: GameSummary): Fault | undefined {
  if (game.helped) return "helped";
  if (!game.won) return "abandoned";
  if (!game.firstAttempt) return "retried";
  return isTimed(game) ? undefined : "untimed";
}

/** A deal counts as a solve only if the player did more than look at it or have it read aloud. */
function wasBegun({ actedAt, effort, helped }: GameSummary): boolean {
  return actedAt !== null || effort > 0 || helped;
}

/** Sorts by the last move, because a question after the win touches a game too. A game with no time keeps its place. */
function inOrderPlayed(lastTouchedFirst: readonly GameSummary[]): GameSummary[] {
  let latest = 0;
  const dated = lastTouchedFirst.toReversed().map((game) => {
    latest = Math.max(latest, game.actedAt ?? 0);
    return { game, at: game.actedAt ?? latest };
  });
  return dated.sort((a, b) => a.at - b.at).map(({ game }) => game);
}
