import type { Notation } from "../../reading/notation.ts";
import { commonCode } from "./common-code.ts";
import { halves } from "./halves.ts";
import { names } from "./names.ts";
import { kinds, pieces, shapes } from "./symbols.ts";

/** Where several could complain of a grid, the first does. */
export const KLOTSKI_NOTATIONS: readonly Notation[] = [names, halves, shapes, kinds, pieces, commonCode];
