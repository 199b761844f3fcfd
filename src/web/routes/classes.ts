import { Hono } from "hono";
import { ClassPage } from "../../../views/classroom/class-page.tsx";
import { ProjectorPage } from "../../../views/classroom/projector-page.tsx";
import { WorksheetPage } from "../../../views/classroom/worksheet-page.tsx";
import { loadProgress, withPuzzles } from "../../actions/classroom/class-progress.ts";
import { classByCode, seatByCode } from "../../actions/classroom/find-class.ts";
import { startClassPuzzle } from "../../actions/classroom/start-class-puzzle.ts";
import type { Seat } from "../../classroom/class.ts";
import { ranking } from "../../classroom/progress.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { orRefuse } from "../errors.ts";
import { replyToStart } from "../game-replies.ts";
import { redirect, respond, stampFor, unchanged } from "../respond.ts";

/** Serves a page of the visitor's own class. Anyone else is sent to join. */
async function asPupil(c: Ctx, serve: (seat: Seat) => Promise<Response>): Promise<Response> {
  const { code, seat } = orRefuse(await seatByCode(c.var.services, c.var.actor, c.req.param("code") ?? ""));
  return seat ? await serve(seat) : redirect(c, `/join?code=${code}`);
}

// The projector and the worksheet go by the code: an address bar or a printed footer would show the teacher's secret.
export const classRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/classes/:code/projector", async (c) => {
    const { services, actor, visit } = c.var;
    const shown = await withPuzzles(services, orRefuse(await classByCode(services, actor, c.req.param("code"))));
    const rows = await loadProgress(services, shown);
    const facts = { joined: rows.length, ranks: shown.ranking ? ranking(shown, rows) : undefined };
    const stamp = stampFor([facts, shown.locked]);
    return unchanged(c, stamp) ?? respond(c, ProjectorPage({ visit, shown, stamp, ...facts }));
  })

  .get("/classes/:code/worksheet", async (c) => {
    const { services, actor, visit } = c.var;
    return respond(
      c,
      WorksheetPage({
        visit,
        shown: await withPuzzles(services, orRefuse(await classByCode(services, actor, c.req.param("code")))),
      }),
    );
  })

  .get("/classes/:code", (c) =>
    asPupil(c, async (seat) => {
      const shown = await withPuzzles(c.var.services, seat.class);
      const rows = await loadProgress(c.var.services, shown, { only: shown.ranking ? undefined : seat.pupil });
      const standings = rows.find(({ pupil }) => pupil.id === seat.pupil.id)?.standings ?? [];
      const ranks = shown.ranking ? ranking(shown, rows) : undefined;
      return respond(c, ClassPage({ visit: { ...c.var.visit, seat }, shown, standings, ranks }));
    }),
  )

  .on(["GET", "POST"], "/classes/:code/:number{\\d+}", (c) =>
    asPupil(c, async (seat) => {
      const slot = Number(c.req.param("number")) - 1;
      return await replyToStart(c, orRefuse(await startClassPuzzle(c.var.services, seat, slot)));
    }),
  );
