import { Hono } from "hono";
import { ClassPage } from "../../../views/classroom/class-page.tsx";
import { ProjectorPage } from "../../../views/classroom/projector-page.tsx";
import { WorksheetPage } from "../../../views/classroom/worksheet-page.tsx";
import { excerpt } from "../../board/problem.ts";
import { readCode, type Seat } from "../../classroom/class.ts";
import { ranking } from "../../classroom/progress.ts";
import { newGame } from "../../play/game.ts";
import { openBoard } from "../../puzzles/registry/puzzles.ts";
import type { AppEnv, Ctx } from "../../web/context.ts";
import { Refusal } from "../../web/errors.ts";
import { redirect, respond, stampFor, unchanged } from "../../web/respond.ts";
import { serveDraft } from "../drafts.ts";
import { classByCode, mySeats, sit } from "./access.ts";
import { loadProgress } from "./progress.ts";

/** Serves a page of the visitor's own class. Anyone else is sent to join, and learns nothing about the code. */
function seated(serve: (c: Ctx, seat: Seat) => Promise<Response>): (c: Ctx) => Promise<Response> {
  return async (c) => {
    const typed = c.req.param("code") ?? "";
    const code = readCode(typed);
    if (!code) throw new Refusal(404, c.get("visit").t.classroom.noClass(excerpt(typed)));
    const seat = (await mySeats(c)).find((each) => each.class.code === code);
    if (!seat) return redirect(c, `/join?code=${code}`);
    sit(c, seat);
    return await serve(c, seat);
  };
}

// The projector and the worksheet go by the code: an address bar or a printed footer would show the teacher's secret.
export const pupilRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/classes/:code/projector", async (c) => {
    const shown = await classByCode(c, c.req.param("code"));
    const rows = await loadProgress(c, shown);
    const facts = { joined: rows.length, ranks: shown.ranking ? ranking(shown, rows) : undefined };
    const stamp = stampFor([facts, shown.locked]);
    return unchanged(c, stamp) ?? respond(c, ProjectorPage({ visit: c.get("visit"), shown, stamp, ...facts }));
  })

  .get("/classes/:code/worksheet", async (c) =>
    respond(c, WorksheetPage({ visit: c.get("visit"), shown: await classByCode(c, c.req.param("code")) })),
  )

  .get(
    "/classes/:code",
    seated(async (c, seat) => {
      const rows = await loadProgress(c, seat.class, { only: seat.class.ranking ? undefined : seat.pupil });
      const standings = rows.find(({ pupil }) => pupil.id === seat.pupil.id)?.standings ?? [];
      const ranks = seat.class.ranking ? ranking(seat.class, rows) : undefined;
      return respond(c, ClassPage({ visit: c.get("visit"), shown: seat.class, standings, ranks }));
    }),
  )

  .on(
    ["GET", "POST"],
    "/classes/:code/:number{\\d+}",
    seated(async (c, seat) => {
      const slot = Number(c.req.param("number")) - 1;
      const puzzle = seat.class.puzzles[slot];
      if (!puzzle) return await c.notFound();
      const games = await c.get("services").store.games.ofPupils([seat.pupil.id]);
      const underWay = games.find((game) => game.slot === slot && !game.won);
      const fresh = newGame(openBoard(puzzle.board));
      const game = { ...fresh, assignment: { pupil: seat.pupil.id, slot }, coaching: { par: puzzle.par } };
      return await serveDraft(c, { game, underWay: underWay?.id });
    }),
  );
