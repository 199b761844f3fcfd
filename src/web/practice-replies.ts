import * as v from "valibot";
import { PracticeOverPage } from "../../views/coach/practice-over-page.tsx";
import { PracticePage } from "../../views/coach/practice-page.tsx";
import { PracticePendingPage } from "../../views/coach/review-pending.tsx";
import { PENDING } from "../../views/shared/polling.tsx";
import type { Visit } from "../../views/shared/visit.ts";
import { practise } from "../actions/coach/practise.ts";
import type { ReviewedGame } from "../actions/coach/review.ts";
import { pastMoves } from "../play/history.ts";
import type { Input } from "../play/turn.ts";
import type { Ctx } from "./context.ts";
import { readQuery, text, ticked, wholeNumber } from "./forms.ts";
import { readAt, readTurn } from "./game-forms.ts";
import { isPoll, nothingNew, polledStamp } from "./polling.ts";
import { redirect, respond } from "./respond.ts";
import { stillPending } from "./review-replies.ts";

const Count = v.fallback(v.optional(v.pipe(wholeNumber, v.maxValue(99)), "0"), 0);
const Query = v.object({ cell: text, held: text, move: text, show: ticked, found: Count, of: Count });

/** The address holds the whole state of a practice. A POST plays a board's usual inputs on it, and stores nothing. */
export async function showPractice(
  c: Ctx,
  reviewed: ReviewedGame,
  page: { visit: Visit; address: string; back: string },
): Promise<Response> {
  const { game, review } = reviewed;
  if (review === "pending") return stillPending(c, reviewed) ?? respond(c, PracticePendingPage(page));
  // The page that was waiting has no board to put a reply into. A board that asks for news never has any.
  if (isPoll(c)) return polledStamp(c) === PENDING ? redirect(c, page.visit.address) : nothingNew(c);

  const { cell, found, of, ...tried } = readQuery(c, Query);
  const tally = { found: Math.min(found, of), of };
  const clicked: Input[] = cell ? [{ field: "cell", value: cell }] : [];
  const inputs = c.req.method === "POST" ? readTurn(c).inputs : clicked;
  const moves = pastMoves(game);
  const end = moves.length;
  const drill = await practise(c.var.services, { game, moves, review }, { from: readAt(c, end), tried, inputs });
  if (!drill) return respond(c, PracticeOverPage({ ...page, game, tally }));
  const typed = inputs.find(({ field }) => field === "command")?.value;
  const refused = c.req.method === "POST" && drill.outcome.kind === "invalid";
  return respond(c, PracticePage({ ...page, drill, tally, end, typed }), refused ? 422 : 200);
}
