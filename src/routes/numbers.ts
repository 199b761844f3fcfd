import { Hono } from "hono";
import { SizesPage } from "../../views/menus/numbers/sizes-page.tsx";
import type { Board } from "../board/board.ts";
import { sizeName } from "../board/cells.ts";
import { newDeal } from "../play/game.ts";
import { numbers } from "../puzzles/numbers/index.ts";
import { deal, readSize } from "../puzzles/numbers/tiles.ts";
import { readBoard } from "../puzzles/reading/reader.ts";
import type { AppEnv, Ctx } from "../web/context.ts";
import { orRefuse, Refusal } from "../web/errors.ts";
import { redirect, respond } from "../web/respond.ts";
import { serveDraft } from "./drafts.ts";
import { myGames } from "./my-games.ts";

function dealAddress(c: Ctx, board: Board): string {
  const signature = c.get("services").signer.sign("deal", numbers.writeBoard(board));
  return `/numbers/${sizeName(board)}?board=${numbers.writeLinkBoard(board)}&sig=${signature}`;
}

export const numberRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/", async (c) => respond(c, SizesPage({ visit: c.get("visit"), games: await myGames(c) })))

  .on(["GET", "POST"], "/:size", async (c) => {
    const { signer, random } = c.get("services");
    const size = orRefuse(c, readSize(c.req.param("size")));
    const track = sizeName(size);
    const text = c.req.query("board");
    const games = await myGames(c);

    if (text === undefined) {
      // Only the latest game of a size is under way: a new deal leaves the one before it behind.
      const latest = games.find((game) => game.track === track);
      const resume = latest && !latest.won && c.req.query("new") === undefined;
      return redirect(c, resume ? `/games/${latest.id}` : dealAddress(c, deal(size, random)));
    }

    const setup = orRefuse(c, readBoard(text));
    if (setup.puzzle !== numbers || sizeName(setup.board) !== track) {
      throw new Refusal(400, c.get("visit").t.errors.wrongSize(size.width, size.height));
    }
    const start = numbers.writeBoard(setup.board);
    const attempts = games.filter((game) => game.start === start);
    const firstAttempt = attempts.length === 0 && signer.verify("deal", start, c.req.query("sig") ?? "");
    const underWay = attempts.find((game) => game.track === track && !game.won);
    return await serveDraft(c, { game: { ...newDeal(setup), firstAttempt }, underWay: underWay?.id });
  });
