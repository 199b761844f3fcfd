import { type Class, LESSON_MINUTES, type SWITCHES } from "../../classroom/class.ts";
import { pupilOf } from "../../play/occasion.ts";
import { type ReviewedGame, review } from "../coach/review.ts";
import { openGame } from "../games/open-game.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { isToken, randomToken } from "../signing.ts";
import { changeClass } from "./change-class.ts";
import { classBySecret, hashOfSecret } from "./find-class.ts";
import { managePupil } from "./manage-pupil.ts";

export type TeacherRequest =
  /** A switch is set to a given state rather than toggled, so sending the request twice does no harm. */
  | { kind: (typeof SWITCHES)[number]; on: boolean }
  | { kind: "release" | "remove"; pupil: string }
  | { kind: "releaseAll" | "delete" };

export function manageClass(services: Services, managed: Class, request: TeacherRequest): Promise<ActionResult<void>> {
  if ("pupil" in request) return managePupil(services, managed, request.pupil, request);
  const { classes, pupils } = services.store;
  const { id } = managed;
  return changeClass(services, managed, async () => {
    if (!("on" in request))
      return { value: await (request.kind === "delete" ? classes.remove(id) : pupils.openAll(id)) };
    const pickingUntil = request.on ? services.clock() + LESSON_MINUTES * 60_000 : 0;
    return {
      value: await classes.change(id, request.kind === "picking" ? { pickingUntil } : { [request.kind]: request.on }),
    };
  });
}

/**
 * Gives the class a new secret link, and cancels the old one. The new secret is derived from the form's random key. So
 * if the reply is lost, sending the form again still leads the teacher to it, and the old link alone does not.
 */
export async function changeSecret(services: Services, old: string, key: string): Promise<ActionResult<string>> {
  const secret = services.signer.sign("teacher", `${old} ${isToken(key) ? key : randomToken()}`);
  if ((await classBySecret(services, secret)).value) return { value: secret };
  const { value: taught, problem } = await classBySecret(services, old);
  if (problem) return { problem };
  return await changeClass(services, taught, async () => {
    await services.store.classes.change(taught.id, { secretHash: hashOfSecret(secret) });
    return { value: secret };
  });
}

/** A teacher may review any of their pupils' games, and that marks nobody as helped. */
export async function reviewPupilsGame(
  services: Services,
  actor: Actor,
  taught: Class,
  id: string,
  wait: boolean,
): Promise<ActionResult<ReviewedGame & { player: string }>> {
  const open = await openGame(services, actor, id);
  if (open.problem) return open;
  const { game } = open.value.saved;
  const played = pupilOf(game);
  const pupil = (await services.store.pupils.ofClass(taught.id)).find((each) => each.id === played);
  return pupil
    ? { value: { ...(await review(services, game, wait)), player: pupil.name } }
    : { problem: { code: "noPage" } };
}
