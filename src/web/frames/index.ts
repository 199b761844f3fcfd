import type { Frame } from "../../../views/play/frame.ts";
import type { OpenGame } from "../../actions/games/open-game.ts";
import type { Occasion, OccasionOf } from "../../play/occasion.ts";
import type { Ctx } from "../context.ts";
import { copyFrame, dealFrame, levelFrame } from "./alone.ts";
import { classFrame } from "./class.ts";
import { dailyFrame } from "./daily.ts";
import { lessonFrame } from "./lesson.ts";
import { raceFrame } from "./race.ts";

type FrameMaker<O> = (c: Ctx, open: OpenGame, occasion: O) => Frame | Promise<Frame>;

/** For an occasion that changes nothing about the play page. */
const noFrame = (): Frame => ({});

/** Each runs for every move's reply, so it should read the store only for a whole page or a win. */
const FRAMES: { [Kind in Occasion["kind"]]: FrameMaker<OccasionOf<Kind>> } = {
  level: levelFrame,
  deal: dealFrame,
  own: noFrame,
  copy: copyFrame,
  challenge: noFrame,
  lesson: lessonFrame,
  daily: dailyFrame,
  class: classFrame,
  race: raceFrame,
};

export async function frameOf(c: Ctx, open: OpenGame): Promise<Frame> {
  const { occasion } = open.saved.game;
  // The type checker cannot see that the maker and the occasion are of the same kind.
  const make = FRAMES[occasion.kind] as FrameMaker<Occasion>;
  return await make(c, open, occasion);
}
