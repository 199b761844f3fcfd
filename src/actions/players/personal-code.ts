import { newCode, PERSONAL_CODE_LENGTH } from "../../classroom/codes.ts";
import type { PlayerRecord } from "../../store/players.ts";
import type { Services } from "../services.ts";

// A code is derived from the server's secret, and only a keyed digest of it is stored: the database alone gives
// neither the code nor a way to test guesses.

export function personalCode(
  { signer }: Services,
  { id, generation }: Pick<PlayerRecord, "id" | "generation">,
): string {
  let bits = BigInt(`0x${signer.sign("code", `${id} ${generation}`)}`);
  return newCode(PERSONAL_CODE_LENGTH, (limit) => {
    const digit = bits % BigInt(limit);
    bits /= BigInt(limit);
    return Number(digit);
  });
}

export function codeHash({ signer }: Services, code: string): string {
  return signer.sign("code-hash", code);
}

/** Gives a first code to each of these players who has none. */
export async function ensureCodes(services: Services, ids: readonly string[]): Promise<void> {
  const rows = ids.map((id) => ({ id, codeHash: codeHash(services, personalCode(services, { id, generation: 0 })) }));
  await services.store.players.add(rows, services.clock());
}

/** Cancels a player's code and gives them the next. That signs out every browser but the one that `replacedBy` marks. */
export async function issueNewCode(
  services: Services,
  id: string,
  changes: Pick<PlayerRecord, "knowsCode" | "replacedBy">,
): Promise<void> {
  const { store, clock } = services;
  await store.transaction(async () => {
    await ensureCodes(services, [id]);
    const record = await store.players.find(id);
    if (!record) return;
    const next = personalCode(services, { id, generation: record.generation + 1 });
    await store.players.replaceCode(record, { ...changes, codeHash: codeHash(services, next) }, clock());
  });
}
