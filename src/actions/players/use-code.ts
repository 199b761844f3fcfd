import { excerpt } from "../../board/problem.ts";
import { PERSONAL_CODE_LENGTH, readCode } from "../../classroom/codes.ts";
import type { PlayerRecord } from "../../store/players.ts";
import { recordArrival } from "../classroom/record-activity.ts";
import { spend } from "../rate-limits.ts";
import type { ActionResult, Refusal } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { hasUncoveredProgress, type Identity, loadPerson, type Person, shareAClass, signOut } from "./person.ts";
import { codeHash } from "./personal-code.ts";

export type SignIn =
  | { kind: "signed-in"; identity: Identity }
  /** This browser has progress that no code covers. Nothing is done until the player says whether it is theirs. */
  | { kind: "ask"; here: Person }
  | { kind: "refused"; problem: Refusal };

/** Makes this browser the player whose code was typed. `add` is their answer about the progress already on it. */
export async function signInWithCode(
  services: Services,
  actor: Actor,
  { code, add }: { code: string; add?: boolean },
): Promise<SignIn> {
  const { store, clock } = services;
  const { value: owner, problem } = await findOwner(services, actor, code);
  if (problem) return { kind: "refused", problem };

  return await store.transaction(async () => {
    if (owner.id !== actor.player) {
      const here = await loadPerson(services, actor);
      const mayAdd = hasUncoveredProgress(here) && !(await shareAClass(services, here, owner.id));
      if (mayAdd && add === undefined) return { kind: "ask", here };
      if (mayAdd && add) await store.players.merge(here.id, owner.id, clock());
      else await signOut(services, here);
    }
    await store.players.markCodeKnown(owner.id, clock());
    for (const seat of await store.pupils.seats("player", owner.id, clock())) {
      // Someone who has come by their code has no need of a released name, which a classmate could take.
      if (seat.pupil.released) await store.pupils.claim(seat.pupil.id, null);
      await recordArrival(services, seat);
    }
    return { kind: "signed-in", identity: owner };
  });
}

/** Finds whose code this is. If a shared address has run out of guesses, a returning browser may use its own. */
async function findOwner(services: Services, actor: Actor, typed: string): Promise<ActionResult<PlayerRecord>> {
  const shared = spend(services, actor, "wrongPersonalCodes");
  const guess =
    shared.problem && actor.returning ? spend(services, actor, "wrongPersonalCodes", { against: ["player"] }) : shared;
  if (guess.problem) return guess;
  const code = readCode(typed, PERSONAL_CODE_LENGTH);
  const owner = code && (await services.store.players.findByCode(codeHash(services, code)));
  if (!owner) return { problem: shared.problem ?? { code: "noPlayerCode", text: excerpt(typed) } };
  guess.value.refund();
  return { value: owner };
}
