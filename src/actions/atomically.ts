import type { Result } from "../board/problem.ts";
import type { Refusal } from "./refusal.ts";
import type { Services } from "./services.ts";

/** Runs `work` as one transaction. If it refuses, or throws, whatever it had written is taken back. */
export async function atomically<T, P extends { code: string } = Refusal>(
  { store }: Services,
  work: () => Promise<Result<T, NoInfer<P>>>,
): Promise<Result<T, P>> {
  let refused: Result<T, P> | undefined;
  try {
    return await store.transaction(async () => {
      const result = await work();
      if (!result.problem) return result;
      refused = result;
      throw new Error(result.problem.code);
    });
  } catch (error) {
    if (refused) return refused;
    throw error;
  }
}
