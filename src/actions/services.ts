import type { Vocabulary } from "../play/commands/vocabulary.ts";
import type { Random } from "../puzzles/random.ts";
import type { Solver } from "../solving/solver.ts";
import type { Store } from "../store/store.ts";
import type { Limiter } from "./rate-limits.ts";
import type { Signer } from "./signing.ts";

/** Everything outside the pure folders that an action may use. Tests hand in their own. */
export interface Services {
  store: Store;
  solver: Solver;
  signer: Signer;
  vocabulary: Vocabulary;
  clock(): number;
  /** Where the day turns at midnight, such as "Asia/Shanghai". UTC if unset. */
  timeZone?: string;
  random: Random;
  /** Without one there are no rate limits. */
  limiter?: Limiter;
}

/** Who is acting. */
export interface Actor {
  player: string;
  /** How many times the player's code had been replaced when this browser signed in. */
  generation: number;
  /** False when the id was made for this request, so that nothing stored can be theirs. */
  returning: boolean;
  /** Their network address, for rate limits. */
  address: string;
}
