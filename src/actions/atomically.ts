import type { ActionResult } from "./refusal.ts";
import type { Services } from "./services.ts";

/** Runs `work` as one transaction. If it refuses, or throws, whatever it had written is taken back. */
export async function atomically<T>(
  { store }: Services,
  work: () => Promise<ActionResult<T>>,
): Promise<ActionResult<T>> {
  let refused: ActionResult<T> | undefined;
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
