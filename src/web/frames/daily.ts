import type { Frame } from "../../../views/play/frame.ts";
import type { OpenGame } from "../../actions/games/open-game.ts";
import type { Ctx } from "../context.ts";

export function dailyFrame(c: Ctx, _open: OpenGame, _id: string): Frame {
  return { title: c.var.visit.t.daily.title, back: "/daily" };
}
