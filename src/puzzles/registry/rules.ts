import { klotskiRules } from "../klotski/rules.ts";
import { numberRules } from "../numbers/rules.ts";
import type { Rules } from "../puzzle.ts";
import type { PuzzleKind } from "./kinds.ts";

/** For the browser, which needs no levels, text or solvers. */
export const RULES: Record<PuzzleKind, Rules> = { klotski: klotskiRules, numbers: numberRules };
