import type { Notation } from "../../reading/notation.ts";
import { commonCode } from "./common-code.ts";
import { halves } from "./halves.ts";
import { names } from "./names.ts";
import { kinds, pieces, shapes } from "./symbols.ts";

/** The order matters: when several notations fit a faulty grid equally well, the first one's error is shown. */
export const KLOTSKI_NOTATIONS: readonly Notation[] = [names, halves, shapes, kinds, pieces, commonCode];
