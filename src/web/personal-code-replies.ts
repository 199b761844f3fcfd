import { AddProgressPage, ScannedCodePage } from "../../views/players/question-pages.tsx";
import { describeCard, signInWithCode } from "../actions/players/use-code.ts";
import type { Ctx } from "./context.ts";
import { setPlayerCookie } from "./cookies.ts";
import { orRefuse } from "./errors.ts";
import { redirect, respond } from "./respond.ts";
import { isLeftOpen } from "./same-player.ts";

// Both /me and /join take a personal code. Each calls these inside `keepingForm`, to show a refusal on its own page.

/** Signs in, or first asks whose the progress on this browser is. `answer` is the reply to that question. */
export async function replyToTypedCode(c: Ctx, code: string, answer?: "yes" | "no"): Promise<Response> {
  const { services, actor, visit } = c.var;
  // If the page was left open by an earlier player, the answer was about their progress, so it is ignored.
  const add = answer === undefined || isLeftOpen(c) ? undefined : answer === "yes";
  const result = orRefuse(await signInWithCode(services, actor, { code, add }));
  if (result.kind === "ask")
    return respond(
      c,
      AddProgressPage({ visit, code, games: result.here.games, name: result.here.seats.at(0)?.pupil.name }),
    );
  setPlayerCookie(c, result.identity);
  return redirect(c, `/me?did=${result.leftBehind ? "leftBehind" : "signedIn"}`);
}

/** A link may be someone else's, so this changes nothing, and asks whether the code is the visitor's. */
export async function replyToLinkedCode(c: Ctx, code: string): Promise<Response> {
  const card = orRefuse(await describeCard(c.var.services, c.var.actor, code));
  return respond(c, ScannedCodePage({ visit: c.var.visit, code, card }));
}
