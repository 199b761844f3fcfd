import { Hono } from "hono";
import * as v from "valibot";
import { numbers as puzzle } from "../../../puzzles/numbers/index.ts";
import type { AppEnv } from "../../context.ts";
import { present, readQuery, text } from "../../forms.ts";

const Deal = v.object({ board: v.optional(v.string()), sig: text, new: present });

export const numberRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/", async (c) => {
    const { services, actor, visit } = c.var;
    return respond(c, SizesPage({ visit, games: await myGames(services, actor) }));
  })

  .on(["GET", "POST"], "/:size", async (c) => {
    const { services, actor } = c.var;
    const size = orRefuse(puzzle.deals.readSize(c.req.param("size")));
    const { board, sig: signature, new: fresh } = readQuery(c, Deal);
    if (board !== undefined) {
      return await replyToStart(c, orRefuse(await startDeal(services, actor, { puzzle, size, board, signature })));
    }
    const dealt = await dealOrResume(services, actor, { puzzle, size, fresh });
    if (dealt.kind === "under-way") return redirect(c, `/games/${dealt.id}`);
    const query = `board=${puzzle.writeLinkBoard(dealt.setup.board)}&sig=${dealt.signature}`;
    return redirect(c, `/numbers/${sizeName(size)}?${query}`);
  });
