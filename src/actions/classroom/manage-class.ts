import type { Class, SWITCHES } from "../../classroom/class.ts";
import { type ReviewedGame, review } from "../coach/replays.ts";
import { openGame } from "../games/open-game.ts";
import type { ActionResult } from "../refusal.ts";
import type { Actor, Services } from "../services.ts";

export type TeacherRequest =
  /** It names the state that is wanted, so that sending it twice does no harm. */
  { kind: (typeof SWITCHES)[number]; on: boolean } | { kind: "release" | "remove"; pupil: string } | { kind: "delete" };

export async function manageClass(
  { store: { classes, pupils } }: Services,
  { id }: Class,
  request: TeacherRequest,
): Promise<void> {
  switch (request.kind) {
    case "delete":
      return await classes.remove(id);
    case "release":
    case "remove": {
      const pupil = (await pupils.ofClass(id)).find((each) => each.id === request.pupil);
      if (!pupil) return;
      return await (request.kind === "release" ? pupils.release(id, pupil.id) : pupils.remove(pupil.id));
    }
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
): Promise<ActionResult<ReviewedGame & { player: string }>> {
  const open = await openGame(services, actor, id);
  if (open.problem) return open;
  const { game } = open.value.saved;
  const pupil = (await services.store.pupils.ofClass(taught.id)).find((each) => each.id === game.assignment?.pupil);
  return pupil ? { value: { ...(await review(services, game)), player: pupil.name } } : { problem: { code: "noPage" } };
}
