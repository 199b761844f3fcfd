import { dealtSize, type GameSummary } from "./summary.ts";

export interface SizeRecord {
  size: string;
  bestSteps: number;
  /** Undefined while no game has an honest time. */
  bestMs?: number;
}

/** Well above the best players' rate. */
const MOST_STEPS_A_SECOND = 40;

/** Whether a win's time can be believed. */
export function isTimed({ untimed, steps, elapsedMs }: Pick<GameSummary, "untimed" | "steps" | "elapsedMs">): boolean {
  return !untimed && steps * 1000 <= MOST_STEPS_A_SECOND * elapsedMs;
}

/** Number boards' records, from first, unhelped attempts at signed deals. */
export function recordsOf(games: readonly GameSummary[]): SizeRecord[] {
  const counted = games.filter(({ won, firstAttempt, helped }) => won && firstAttempt && !helped);
  const sizes = [...new Set(counted.map((game) => dealtSize(game) ?? ""))].sort((a, b) =>
    a.localeCompare(b, "en", { numeric: true }),
  );
  return sizes.map((size) => {
    const all = counted.filter((game) => dealtSize(game) === size);
    const times = all.filter(isTimed).map(({ elapsedMs }) => elapsedMs);
    return {
      size,
      bestSteps: Math.min(...all.map(({ steps }) => steps)),
      bestMs: times.length ? Math.min(...times) : undefined,
    };
  });
}
