import type { GameSummary } from "../play/score.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import type { Distance } from "../puzzles/solver.ts";
import type { Class, Pupil } from "./class.ts";
import type { ClassPuzzle } from "./sets.ts";

export type ClassWithPuzzles = Class & { puzzles: ClassPuzzle[] };

export interface Standing {
  game: GameSummary;
  /** In par's unit. */
  count: number;
  /** From the goal; undefined until it has been worked out. */
  distance?: Distance;
  stuck: boolean;
}

export interface PupilRow {
  pupil: Pupil;
  /** By puzzle; undefined where it is not started. */
  standings: (Standing | undefined)[];
}

const IDLE_MS = 180_000;
const FEWEST_WASTED = 15;

/** The first win counts, so that a replay cannot wash out help; before any win, the latest game. */
function countedGame(games: GameSummary[]): GameSummary | undefined {
  const inOrder = games.toSorted((a, b) => (a.actedAt ?? 0) - (b.actedAt ?? 0));
  return inOrder.find(({ won }) => won) ?? inOrder.at(-1);
}

export function classProgress(
  { puzzles }: ClassWithPuzzles,
  pupils: Pupil[],
  games: GameSummary[],
  now: number,
  distances: ReadonlyMap<string, Distance> = new Map(),
): PupilRow[] {
  const units = puzzles.map(({ board }) => openBoard(board).puzzle.parUnit);
  const byName = new Intl.Collator("zh", { numeric: true });
  return pupils
    .toSorted((a, b) => byName.compare(a.name, b.name))
    .map((pupil) => {
      const own = games.filter((game) => game.pupil === pupil.id);
      const lastAction = Math.max(...own.map(({ actedAt }) => actedAt ?? 0));
      const standings = puzzles.map(({ par }, slot) => {
        const game = countedGame(own.filter((each) => each.slot === slot));
        if (!game) return undefined;
        const count = game[units[slot]];
        const distance = game.won ? { length: 0, optimal: true } : distances.get(game.id);
        // Stuck is silence at the puzzle in hand, or a whole par's worth of moves that led no nearer.
        const idle = game.actedAt === lastAction && now - lastAction >= IDLE_MS;
        const wasted = distance ? count + distance.length - par.length : 0;
        return { game, count, distance, stuck: !game.won && (idle || wasted >= Math.max(par.length, FEWEST_WASTED)) };
      });
      return { pupil, standings };
    });
}

export interface Rank {
  name: string;
  solved: number;
  /** Moves or steps over par, across the puzzles solved. */
  overPar: number;
}

/** Most solved first, then least help, then nearest to par, then quickest. */
export function ranking({ puzzles }: ClassWithPuzzles, rows: PupilRow[]): Rank[] {
  return rows
    .map(({ pupil, standings }) => {
      const wins = standings.flatMap((standing, slot) =>
        standing?.game.won ? [{ ...standing, par: puzzles[slot].par.length }] : [],
      );
      const total = (value: (win: (typeof wins)[number]) => number) => wins.reduce((sum, win) => sum + value(win), 0);
      return {
        name: pupil.name,
        solved: wins.length,
        helped: total(({ game }) => Number(game.helped)),
        overPar: total(({ count, par }) => Math.max(count - par, 0)),
        ms: total(({ game }) => game.elapsedMs),
      };
    })
    .filter(({ solved }) => solved > 0)
    .sort((a, b) => b.solved - a.solved || a.helped - b.helped || a.overPar - b.overPar || a.ms - b.ms);
}
