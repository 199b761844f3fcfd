import type { Frame } from "../../../views/play/frame.ts";
import type { OpenGame } from "../../actions/games/open-game.ts";
import type { Context } from "../../play/context.ts";
import type { Ctx } from "../context.ts";
import { dailyFrame } from "./daily.ts";
import { lessonFrame } from "./lesson.ts";
import { raceFrame } from "./race.ts";

/** Each runs for every move's reply, so it should read the store only for a whole page or a win. */
const FRAMES: Record<Context["kind"], (c: Ctx, open: OpenGame, id: string) => Frame | Promise<Frame>> = {
  lesson: lessonFrame,
  daily: dailyFrame,
  race: raceFrame,
};

export async function frameOf(c: Ctx, open: OpenGame): Promise<Frame | undefined> {
  const { context } = open.saved.game;
  return context ? await FRAMES[context.kind](c, open, context.id) : undefined;
}
