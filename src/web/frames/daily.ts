import { AfterWin } from "../../../views/daily/after-win.tsx";
import { dailyTitle } from "../../../views/daily/words.ts";
import type { Frame } from "../../../views/play/frame.ts";
import { describeDay } from "../../actions/daily/describe-day.ts";
import type { OpenGame } from "../../actions/games/open-game.ts";
import { dailyOf, dailyPath, dayPath } from "../../learning/daily.ts";
import type { Ctx } from "../context.ts";
import { zoneOf } from "../cookies.ts";

export async function dailyFrame(c: Ctx, open: OpenGame): Promise<Frame> {
  const { services, actor, visit } = c.var;
  const { t } = visit;
  const daily = dailyOf(open.saved.game);
  if (!daily) throw new Error("A game's occasion names no day's puzzle");
  const frame = { title: dailyTitle(t, daily), back: dayPath(daily.day) };
  if (!open.saved.game.attempt.won) return { ...frame, aim: daily.replay ? t.daily.replay : undefined };
  if (!open.owned) return { ...frame, onward: { href: dailyPath(daily), label: t.daily.tryIt } };

  const { entries, next, streak } = await describeDay(services, actor, daily.day, zoneOf(c));
  const result = entries.find(({ kind }) => kind === daily.kind)?.result;
  return {
    ...frame,
    onward: next
      ? { href: dailyPath(next), label: daily.kind === "easy" ? t.daily.harder : t.daily.another }
      : { href: frame.back, label: t.daily.seeResults },
    again: { href: dailyPath(daily), label: t.play.playAgain },
    afterWin: result && AfterWin({ visit, daily, result, streak }),
  };
}
