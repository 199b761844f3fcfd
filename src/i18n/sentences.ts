import type { RefusalFacts } from "../actions/refusal.ts";
import type { ProblemFacts } from "../board/problem.ts";

/** A sentence for every reason. One that has a cause gets the cause's sentence ready made. */
type Sentences<Facts> = {
  [Code in keyof Facts]: (
    facts: Facts[Code] extends { cause: object } ? Omit<Facts[Code], "cause"> & { cause: string } : Facts[Code],
  ) => string;
};

export type ProblemSentences = Sentences<ProblemFacts>;
export type RefusalSentences = Sentences<RefusalFacts>;
