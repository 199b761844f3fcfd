import { ReviewPage } from "../../views/coach/review-page.tsx";
import { PENDING } from "../../views/shared/polling.tsx";
import type { Visit } from "../../views/shared/visit.ts";
import { mapForReview } from "../actions/coach/maps.ts";
import type { ReviewedGame } from "../actions/coach/review.ts";
import { pastMoves } from "../play/history.ts";
import type { Ctx } from "./context.ts";
import { readAt } from "./game-forms.ts";
import { unchanged } from "./polling.ts";
import { respond } from "./respond.ts";

/** A whole page waits a moment for its review. A step or a poll never does. */
export function mayWait(c: Ctx): boolean {
  return !c.var.visit.fragment;
}

/** Answers a poll for a review that is still being worked out. */
export function stillPending(c: Ctx, { review }: ReviewedGame): Response | undefined {
  return review === "pending" ? unchanged(c, PENDING) : undefined;
}

export async function showReview(
  c: Ctx,
  reviewed: ReviewedGame,
  page: { visit: Visit; back: string; practice?: string; mapAddress?: string; player?: string },
): Promise<Response> {
  const survey = await mapForReview(c.var.services, reviewed.game, mayWait(c));
  // The two arrive together, so that the page changes only once.
  const found = survey === "pending" ? { ...reviewed, review: survey } : reviewed;
  const nothing = stillPending(c, found);
  if (nothing) return nothing;
  const moves = pastMoves(found.game);
  const shown = survey === "pending" ? undefined : survey;
  return respond(c, ReviewPage({ ...found, ...page, survey: shown, moves, at: readAt(c, moves.length) }));
}
