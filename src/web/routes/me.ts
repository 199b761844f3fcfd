import { Hono } from "hono";
import { getCookie } from "hono/cookie";
import * as v from "valibot";
import { ME_RESULTS, MePage, type MeProps } from "../../../views/players/me-page.tsx";
import { SignOutPage } from "../../../views/players/sign-out-page.tsx";
import { SOLVES_A_PAGE, SolvesPage } from "../../../views/players/solves.tsx";
import { solvesCsv } from "../../../views/players/solves-csv.ts";
import type { Markup } from "../../../views/shared/visit.ts";
import { currentStreak } from "../../actions/daily/today.ts";
import { myGames } from "../../actions/games/my-games.ts";
import { erasePlayer, leaveComputer, makeCode, replaceCode } from "../../actions/players/manage-player.ts";
import { isStranger, loadPerson } from "../../actions/players/person.ts";
import { personalCode } from "../../actions/players/personal-code.ts";
import { cardOf } from "../../actions/players/use-code.ts";
import { randomToken } from "../../actions/signing.ts";
import { readAnyCode } from "../../classroom/codes.ts";
import { allSeries, seriesOf } from "../../play/solves.ts";
import type { GameSummary } from "../../play/summary.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { BROWSER_COOKIE, resetBrowser, setPlayerCookie, setPrivateCookie, zoneOf } from "../cookies.ts";
import { keepingForm, Refused } from "../errors.ts";
import { present, readForm, readQuery, text, wholeNumber } from "../forms.ts";
import { replyToLinkedCode, replyToTypedCode } from "../personal-code-replies.ts";
import { redirect, respond, sendCsv } from "../respond.ts";
import { refuseIfLeftOpen } from "../same-player.ts";

const MeQuery = v.object({ code: text, did: v.fallback(v.optional(v.picklist(ME_RESULTS)), undefined) });
const SolvesQuery = v.object({ page: v.optional(v.pipe(wholeNumber, v.minValue(1)), "1") });
const MeForm = v.object({
  "player-code": v.optional(v.string()),
  scanned: text,
  add: v.optional(v.picklist(["yes", "no"])),
  "make-code": present,
  "replace-code": present,
  leave: v.optional(v.string()),
  erase: present,
});

const timeZoneOf = (c: Ctx): string => c.var.services.timeZone ?? "UTC";
const streakOf = (c: Ctx, games: GameSummary[]): number => currentStreak(c.var.services, games, zoneOf(c)).length;

async function mePage(c: Ctx, extras: Pick<MeProps, "did" | "typed" | "problem">): Promise<Markup> {
  const { services, actor, visit } = c.var;
  const person = await loadPerson(services, actor);
  const code = person.knowsCode ? personalCode(services, person) : undefined;
  if (code && !getCookie(c, BROWSER_COOKIE)) setPrivateCookie(c, BROWSER_COOKIE, randomToken());
  const lost =
    extras.did === "signedIn" && person.seats.length === 0 ? (await cardOf(services, person.id)).lost : undefined;
  const byName = person.seats.some(({ pupil }) => pupil.holder === person.id);
  return MePage({
    visit: { ...visit, address: "/me" },
    games: person.games,
    aside: person.games.find(({ id, putAside }) => putAside && id === c.req.query("aside")),
    streak: streakOf(c, person.games),
    code,
    lost,
    byName,
    isNew: await isStranger(services, person),
    ...extras,
    timeZone: timeZoneOf(c),
  });
}

/** A refused code stays in its box. */
function keepingCode(c: Ctx, typed: string, reply: () => Promise<Response>): Promise<Response> {
  return keepingForm(c, (problem) => mePage(c, { typed, problem }), reply);
}

async function signIn(c: Ctx, code: string, answer: "yes" | "no" | undefined): Promise<Response> {
  const typed = readAnyCode(code);
  if (typed && typed.kind !== "personal") return redirect(c, `/join?code=${typed.code}`);
  return await keepingCode(c, code, () => replyToTypedCode(c, typed?.code ?? code, answer));
}

function showScanned(c: Ctx, code: string): Promise<Response> {
  return keepingCode(c, code, () => replyToLinkedCode(c, code));
}

export const meRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/me", async (c) => {
    const { code, did } = readQuery(c, MeQuery);
    return code ? await showScanned(c, code) : respond(c, await mePage(c, { did }));
  })

  .post("/me", async (c) => {
    const { services, actor } = c.var;
    const form = readForm(c, MeForm);
    if (form.scanned) return await showScanned(c, form.scanned);
    if (form["player-code"] !== undefined) return await signIn(c, form["player-code"], form.add);

    refuseIfLeftOpen(c);
    if (form["make-code"]) {
      await makeCode(services, actor);
      return redirect(c, "/me?did=madeCode");
    }
    if (form["replace-code"]) {
      setPlayerCookie(c, await replaceCode(services, actor, getCookie(c, BROWSER_COOKIE)));
      return redirect(c, "/me?did=replacedCode");
    }
    if (form.erase) {
      await erasePlayer(services, actor);
      resetBrowser(c);
      return redirect(c, "/me?did=erased");
    }
    if (form.leave === undefined) throw new Refused({ code: "badForm" });
    const { kind } = await leaveComputer(services, actor, { insist: form.leave === "anyway" });
    if (kind === "offer-code") return redirect(c, "/me/leave");
    resetBrowser(c);
    return redirect(c, "/");
  })

  .get("/me/solves.csv", async (c) => {
    const games = await myGames(c.var.services, c.var.actor);
    return sendCsv(c, "solves", solvesCsv(c.var.visit, allSeries(games), timeZoneOf(c)));
  })

  .get("/me/solves/:size{[0-9]{1,2}x[0-9]{1,2}}", async (c) => {
    const { page } = readQuery(c, SolvesQuery, () => ({ code: "noPage" }));
    const series = seriesOf(await myGames(c.var.services, c.var.actor), c.req.param("size"));
    if (page > 1 && (page - 1) * SOLVES_A_PAGE >= series.solves.length) throw new Refused({ code: "noPage" });
    return respond(c, SolvesPage({ visit: c.var.visit, series, page, timeZone: timeZoneOf(c) }));
  })

  .on("GET", ["/me/leave", "/end"], async (c) => {
    const { games, knowsCode } = await loadPerson(c.var.services, c.var.actor);
    return respond(c, SignOutPage({ visit: c.var.visit, games, streak: streakOf(c, games), hasCode: knowsCode }));
  })

  .post("/end", async (c) => {
    refuseIfLeftOpen(c);
    await leaveComputer(c.var.services, c.var.actor, { insist: true });
    resetBrowser(c);
    return redirect(c, "/");
  });
