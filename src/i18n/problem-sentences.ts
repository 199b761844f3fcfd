import type { ProblemFacts } from "../board/problem.ts";

/** A sentence for every problem. One that wraps another gets the inner sentence ready made. */
export type ProblemSentences = {
  [Code in Exclude<keyof ProblemFacts, "inMove">]: (facts: ProblemFacts[Code]) => string;
} & { inMove(facts: { number: number; text: string; cause: string }): string };
