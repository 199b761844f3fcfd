import type { Frame } from "../../../views/play/frame.ts";
import type { OpenGame } from "../../actions/games/open-game.ts";
import type { Ctx } from "../context.ts";

export function lessonFrame(c: Ctx, _open: OpenGame, _id: string): Frame {
  return { title: c.var.visit.t.learn.title, back: "/learn" };
}
