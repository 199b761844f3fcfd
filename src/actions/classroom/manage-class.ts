import type { Class, SWITCHES } from "../../classroom/class.ts";
import { type ReviewedGame, review } from "../coach/review.ts";
import { openGame } from "../games/open-game.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";
import { changeClass } from "./change-class.ts";

export type TeacherRequest =
  /** A switch is set to a given state rather than toggled, so sending the request twice does no harm. */
  | { kind: (typeof SWITCHES)[number]; on: boolean }
  | { kind: "release" | "remove"; pupil: string }
  | { kind: "releaseAll" | "delete" };

export function manageClass(services: Services, managed: Class, request: TeacherRequest): Promise<ActionResult<void>> {
  return changeClass(services, managed, async () => ({ value: await carryOut(services, managed.id, request) }));
}

async function carryOut({ store: { classes, pupils } }: Services, id: string, request: TeacherRequest): Promise<void> {
  switch (request.kind) {
    case "delete":
      return await classes.remove(id);
    case "releaseAll":
      return await pupils.release(id);
    case "release":
      return await pupils.release(id, request.pupil);
    case "remove":
      if ((await pupils.ofClass(id)).some((pupil) => pupil.id === request.pupil)) await pupils.remove(request.pupil);
      return;
    default:
      return await classes.change(id, { [request.kind]: request.on });
  }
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
  const played = game.occasion.kind === "class" ? game.occasion.pupil : undefined;
  const pupil = (await services.store.pupils.ofClass(taught.id)).find((each) => each.id === played);
  return pupil
    ? { value: { ...(await review(services, game, wait)), player: pupil.name } }
    : { problem: { code: "noPage" } };
}
