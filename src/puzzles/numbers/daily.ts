import { seeded } from "../random.ts";
import { writeBoard } from "./text.ts";
import { deal } from "./tiles.ts";

/** Links name this board by its date, so `seeded` and `deal` must keep giving the same one. A test pins some days. */
export function dailyDeal(week: number, weekday: number): string {
  return writeBoard(deal({ width: 4, height: 4 }, seeded(7 * week + weekday)));
}
