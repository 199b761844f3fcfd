import { DoorPage } from "../../views/map/door-page.tsx";
import { MapPage } from "../../views/map/map-page.tsx";
import { PENDING } from "../../views/shared/polling.tsx";
import type { Visit } from "../../views/shared/visit.ts";
import { openMap } from "../actions/coach/maps.ts";
import { excerpt } from "../board/problem.ts";
import type { Game } from "../play/game.ts";
import type { Ctx } from "./context.ts";
import { orRefuse, Refused } from "./errors.ts";
import { readAt } from "./game-forms.ts";
import { unchanged } from "./polling.ts";
import { respond } from "./respond.ts";

/** An address numbers the halls from 1, as the map does. Anything else gives -1. */
function hallIn(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  return /^\d{1,3}$/.test(text) ? Number(text) - 1 : -1;
}

/** The map with one hall chosen or, if the address names one of its doors, a replay of the way there. */
export async function showMap(c: Ctx, game: Game, page: { visit: Visit; back: string }): Promise<Response> {
  const asked = { hall: c.req.query("hall"), door: c.req.query("door") };
  const hall = hallIn(asked.hall);
  // A step of a replay cannot poll, so it waits as a whole page does.
  const wait = !page.visit.fragment || asked.door !== undefined;
  const survey = orRefuse(await openMap(c.var.services, game, { hall, wait }));
  const nothing = survey === "pending" && unchanged(c, PENDING);
  if (nothing) return nothing;

  const { map, visit: chosen } = survey instanceof Object ? survey : {};
  if (map && hall !== undefined && !map.halls[hall])
    throw new Refused({ code: "noSuchHall", text: excerpt(asked.hall ?? ""), last: map.halls.length });
  if (!map || !chosen || asked.door === undefined) return respond(c, MapPage({ ...page, game, survey }));
  const door = chosen.doors.find(({ to }) => to === hallIn(asked.door));
  if (!door) throw new Refused({ code: "noSuchDoor", text: excerpt(asked.door) });
  return respond(
    c,
    DoorPage({ visit: page.visit, setup: game.setup, map, from: chosen, door, at: readAt(c, door.moves) }),
  );
}
