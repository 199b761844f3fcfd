import { Hono } from "hono";
import * as v from "valibot";
import { SizesPage } from "../../../../views/menus/numbers/sizes-page.tsx";
import { dealBefore } from "../../../actions/games/deal-before.ts";
import { myGames } from "../../../actions/games/my-games.ts";
import { dealOrResume, type Start, startDeal } from "../../../actions/games/start-game.ts";
import { sizeName } from "../../../board/cells.ts";
import { isUndo } from "../../../play/turn.ts";
import { numbers as puzzle } from "../../../puzzles/numbers/index.ts";
import type { AppEnv, Ctx } from "../../context.ts";
import { orRefuse } from "../../errors.ts";
import { present, readQuery, text } from "../../forms.ts";
import { readTurn } from "../../game-forms.ts";
import { replyToStart } from "../../game-replies.ts";
import { redirect, respond } from "../../respond.ts";

const Deal = v.object({ board: v.optional(v.string()), sig: text, new: present });

/** Undo as the very first input takes back the deal itself, and so returns to the game before it. */
async function replyToDeal(c: Ctx, start: Start): Promise<Response> {
  const { services, actor } = c.var;
  const undone =
    c.req.method === "POST" && readTurn(c).inputs.every((input) => isUndo(start.game, input, services.vocabulary));
  const before = undone && !start.underWay && (await dealBefore(services, actor, start.game));
  return before ? redirect(c, `/games/${before}`) : await replyToStart(c, start);
}

export const numberRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/", async (c) => {
    const { services, actor, visit } = c.var;
    return respond(c, SizesPage({ visit, games: await myGames(services, actor) }));
  })

  .on(["GET", "POST"], "/:size", async (c) => {
    const { services, actor, visit } = c.var;
    const size = orRefuse(puzzle.deals.readSize(c.req.param("size")));
    const query = readQuery(c, Deal);
    const start = async (board: string, signature: string) =>
      await replyToDeal(c, orRefuse(await startDeal(services, actor, { puzzle, size, board, signature })));
    if (query.board !== undefined) return await start(query.board, query.sig);

    const fresh = query.new;
    const dealt = await dealOrResume(services, actor, { puzzle, size, fresh });
    if (dealt.kind === "under-way") return redirect(c, `/games/${dealt.id}`);
    const board = puzzle.writeLinkBoard(dealt.setup.board);
    const address = `/numbers/${sizeName(size)}?board=${board}&sig=${dealt.signature}`;
    if (!visit.fragment || !fresh || c.req.method === "POST") return redirect(c, address);
    // The script swaps this in for its current game, so it is rendered as if the deal's own address had been opened.
    c.set("visit", { ...visit, address, dealt: true });
    return await start(board, dealt.signature);
  });
