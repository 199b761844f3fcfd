import { Hono } from "hono";
import * as v from "valibot";
import { type JoinFields, JoinPage, type JoinProps } from "../../../views/classroom/join-page.tsx";
import type { Markup } from "../../../views/shared/visit.ts";
import { classByCode } from "../../actions/classroom/find-class.ts";
import { type JoinRequest, joinClass, namesToPick } from "../../actions/classroom/join-class.ts";
import { disownName } from "../../actions/players/manage-player.ts";
import { isBlankPerson, loadPerson } from "../../actions/players/person.ts";
import { raceByCode } from "../../actions/racing/find-race.ts";
import { joinRace } from "../../actions/racing/join-race.ts";
import type { Refusal } from "../../actions/refusal.ts";
import { randomToken } from "../../actions/signing.ts";
import { readAnyCode, readCode } from "../../classroom/codes.ts";
import { racePath } from "../../racing/race.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { newIdentity, setPlayerCookie } from "../cookies.ts";
import { keepingForm, orRefuse, Refused } from "../errors.ts";
import { present, readForm, readQuery, text, ticked } from "../forms.ts";
import { replyToLinkedCode, replyToTypedCode } from "../personal-code-replies.ts";
import { redirect, respond } from "../respond.ts";
import { isLeftOpen } from "../same-player.ts";

const Invitation = v.object({ code: text, type: present });
const JoinForm = v.object({
  code: text,
  name: v.optional(v.string()),
  pupil: text,
  new: ticked,
  mine: ticked,
  key: text,
});
const NotMeForm = v.object({ pupil: text });

const ABOUT_THE_CODE: Refusal["code"][] = [
  "noCode",
  "noClass",
  "noRace",
  "noPlayerCode",
  "raceOver",
  "classOnly",
  "tooManyGuesses",
];

async function joinPage(
  c: Ctx,
  form: JoinFields,
  extras: Pick<JoinProps, "question" | "problem" | "focus">,
): Promise<Markup> {
  const person = await loadPerson(c.var.services, c.var.actor);
  const games = isBlankPerson(person) ? undefined : person.games;
  return JoinPage({ visit: c.var.visit, form: { ...form, key: randomToken() }, games, ...extras });
}

/** For a code that came with no field for a name. A race's own page asks for one. */
async function goToAskName(c: Ctx, kind: "race" | "class", code: string): Promise<Response> {
  const { services, actor } = c.var;
  if (kind === "race") return redirect(c, racePath(orRefuse(await raceByCode(services, actor, code)).race));
  return redirect(c, `/join?code=${orRefuse(await classByCode(services, actor, code)).code}`);
}

async function joinByRaceCode(c: Ctx, { code, name }: JoinFields): Promise<Response> {
  const { services, actor } = c.var;
  const state = orRefuse(await raceByCode(services, actor, code));
  orRefuse(await joinRace(services, actor, state.race.code, { name }));
  return redirect(c, racePath(state.race));
}

async function joinByClassCode(c: Ctx, request: JoinRequest): Promise<Response> {
  const result = orRefuse(await joinClass(c.var.services, c.var.actor, request));
  if (result.kind !== "joined") return respond(c, await joinPage(c, request, { question: result }));
  setPlayerCookie(c, result.identity);
  return redirect(c, `/classes/${result.joined.code}`);
}

export const joinRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/join", async (c) => {
    const { code: given, type } = readQuery(c, Invitation);
    const code = readAnyCode(given)?.code ?? given;
    const question = type ? undefined : await namesToPick(c.var.services, c.var.actor, code);
    return respond(c, await joinPage(c, { code, name: "", mine: false, key: "" }, { question }));
  })

  .post("/join", (c) => {
    const form = readForm(c, JoinForm);
    const typed = readAnyCode(form.code);
    const request = {
      ...form,
      code: typed?.code ?? form.code,
      name: form.name ?? "",
      isNew: form.new,
      // On a page left open, the tick was about someone else's progress.
      mine: form.mine && !isLeftOpen(c),
    };
    return keepingForm(
      c,
      (problem, refusal) =>
        joinPage(c, request, { problem, focus: refusal && (ABOUT_THE_CODE.includes(refusal.code) ? "code" : "name") }),
      async () => {
        if (!typed) throw new Refused({ code: "noCode" });
        const { kind, code, wasInLink } = typed;
        if (kind === "personal") return await (wasInLink ? replyToLinkedCode : replyToTypedCode)(c, code);
        if (form.name === undefined && !form.pupil) return await goToAskName(c, kind, code);
        return await (kind === "race" ? joinByRaceCode : joinByClassCode)(c, request);
      },
    );
  })

  .post("/classes/:code/leave", async (c) => {
    const { kind } = await disownName(c.var.services, c.var.actor, readForm(c, NotMeForm).pupil);
    if (kind === "left") setPlayerCookie(c, newIdentity());
    return redirect(c, `/join?code=${readCode(c.req.param("code")) ?? ""}`);
  });
