import { Hono } from "hono";
import * as v from "valibot";
import { sharedScene } from "../../../views/play/shared-links.ts";
import { openGame } from "../../actions/games/open-game.ts";
import { readFrozenLink } from "../../actions/games/start-game.ts";
import { startExercise } from "../../actions/learning/start-exercise.ts";
import { spend } from "../../actions/rate-limits.ts";
import { readPicture } from "../../pictures/address.ts";
import { Painter } from "../../pictures/painter.ts";
import type { Scene } from "../../pictures/scene.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { orRefuse, Refused } from "../errors.ts";
import { exerciseInAddress } from "../exercise-in-address.ts";
import { readQuery, text } from "../forms.ts";
import { readLinkQuery } from "../game-forms.ts";
import { lookUpPlayer } from "../middleware/check-player.ts";

const PictureQuery = v.object({ places: text, plain: text });

/** Not for ever, since a release may change the art. */
const FOR_A_WEEK = "public, max-age=604800";
const NOT_KEPT = "private, no-store";

/** The pictures in links' previews, and those with a QR code that a player saves. */
export function pictureRoutes(): Hono<AppEnv> {
  const painter = new Painter();

  function paint(c: Ctx, scene: Scene): Promise<Uint8Array<ArrayBuffer>> {
    orRefuse(spend(c.var.services, c.var.actor, "pictures"));
    const picture = painter.paint(scene);
    if (!picture) throw new Refused({ code: "tooFast", seconds: 5 });
    return picture;
  }

  async function send(c: Ctx, scene: Scene, caching: string): Promise<Response> {
    const jpeg = await (painter.find(scene) ?? paint(c, scene));
    return c.body(jpeg, 200, { "Content-Type": "image/jpeg", "Cache-Control": caching });
  }

  return new Hono<AppEnv>()
    .get("/pictures/:picture", async (c) => {
      const scene = readPicture(c.req.param("picture"), readQuery(c, PictureQuery));
      return scene ? await send(c, scene, FOR_A_WEEK) : c.notFound();
    })

    .get("/games/:id/share.jpg", async (c) => {
      await lookUpPlayer(c);
      const { saved } = orRefuse(await openGame(c.var.services, c.var.actor, c.req.param("id")));
      return await send(c, sharedScene(c.var.visit, saved.game), NOT_KEPT);
    })

    .get("/learn/:lesson/:number/share.jpg", async (c) => {
      const { game } = await startExercise(c.var.services, c.var.actor, exerciseInAddress(c));
      return await send(c, sharedScene(c.var.visit, game), NOT_KEPT);
    })

    .get("/play/share.jpg", async (c) => {
      return await send(c, sharedScene(c.var.visit, orRefuse(readFrozenLink(readLinkQuery(c)))), NOT_KEPT);
    });
}
