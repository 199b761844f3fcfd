import { Hono } from "hono";
import type { Start } from "../../actions/games/start-game.ts";
import { noteOpened, startRound } from "../../actions/racing/start-round.ts";
import type { RaceState } from "../../racing/heat.ts";
import { type Racer, racePath, roundPath } from "../../racing/race.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { firstSent } from "../first-sent.ts";
import { replyToStart } from "../game-replies.ts";
import { nothingNew } from "../polling.ts";
import { raceInAddress } from "../race-replies.ts";
import { redirect } from "../respond.ts";

async function roundInAddress(c: Ctx): Promise<{ start?: Start; state: RaceState }> {
  const state = await raceInAddress(c);
  const round = Number(c.req.param("number")) - 1;
  const sentAt = (racer: Racer) => firstSent(c, roundPath(state.race, round), racer);
  return { state, start: await startRound(c.var.services, c.var.actor, { state, round, sentAt }) };
}

export const raceRoundRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .on(["GET", "POST"], "/races/:code/:number{\\d+}", async (c) => {
    const { start, state } = await roundInAddress(c);
    return start ? await replyToStart(c, start) : redirect(c, racePath(state.race));
  })

  .post("/races/:code/:number{\\d+}/opened", async (c) => {
    const { start } = await roundInAddress(c);
    if (start) await noteOpened(c.var.services, c.var.actor, start);
    return nothingNew(c);
  });
