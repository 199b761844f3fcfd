import type { RefusalFacts } from "../actions/refusal.ts";
import type { ProblemFacts } from "../board/problem.ts";

/** Each error code has a function that writes its sentence. A `cause` is passed in as a finished sentence. */
type Sentences<Facts> = {
  [Code in keyof Facts]: (
    facts: Facts[Code] extends { cause: object } ? Omit<Facts[Code], "cause"> & { cause: string } : Facts[Code],
  ) => string;
};

export type ProblemSentences = Sentences<ProblemFacts>;
export type RefusalSentences = Sentences<RefusalFacts>;
