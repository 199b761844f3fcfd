import { Hono } from "hono";
import * as v from "valibot";
import { type JoinFields, JoinPage, type JoinProps } from "../../../views/classroom/join-page.tsx";
import type { Markup } from "../../../views/shared/visit.ts";
import { joinClass, namesToPick } from "../../actions/classroom/join-class.ts";
import { disownName } from "../../actions/players/manage-player.ts";
import { isBlankPerson, loadPerson } from "../../actions/players/person.ts";
import { raceByCode } from "../../actions/racing/find-race.ts";
import { joinRace } from "../../actions/racing/join-race.ts";
import type { Refusal } from "../../actions/refusal.ts";
import { randomToken } from "../../actions/signing.ts";
import { readCode } from "../../classroom/codes.ts";
import { RACE_CODE_LENGTH, racePath } from "../../racing/race.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { newIdentity, setPlayerCookie } from "../cookies.ts";
import { keepingForm, orRefuse } from "../errors.ts";
import { present, readForm, readQuery, text, ticked } from "../forms.ts";
import { redirect, respond } from "../respond.ts";
import { isLeftOpen } from "../same-player.ts";

const Invitation = v.object({ code: text, type: present });
const JoinForm = v.object({ code: text, name: text, pupil: text, new: ticked, mine: ticked, key: text });
const NotMeForm = v.object({ pupil: text });

const ABOUT_THE_CODE: Refusal["code"][] = ["noClass", "noRace", "raceOver", "classOnly", "tooManyGuesses"];

async function joinPage(
  c: Ctx,
  form: JoinFields,
  extras: Pick<JoinProps, "question" | "problem" | "focus">,
): Promise<Markup> {
  const person = await loadPerson(c.var.services, c.var.actor);
  const games = isBlankPerson(person) ? undefined : person.games;
  return JoinPage({ visit: c.var.visit, form: { ...form, key: randomToken() }, games, ...extras });
}

async function joinByRaceCode(c: Ctx, { code, name }: JoinFields): Promise<Response> {
  const { services, actor } = c.var;
  const state = orRefuse(await raceByCode(services, actor, code));
  orRefuse(await joinRace(services, actor, state.race.code, name));
  return redirect(c, racePath(state.race));
}

export const joinRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/join", async (c) => {
    const { code, type } = readQuery(c, Invitation);
    const question = type ? undefined : await namesToPick(c.var.services, c.var.actor, code);
    return respond(c, await joinPage(c, { code, name: "", mine: false, key: "" }, { question }));
  })

  .post("/join", (c) => {
    const form = readForm(c, JoinForm);
    // On a page left open, the tick was about someone else's progress.
    const request = { ...form, isNew: form.new, mine: form.mine && !isLeftOpen(c) };
    return keepingForm(
      c,
      (problem, refusal) =>
        joinPage(c, request, { problem, focus: refusal && (ABOUT_THE_CODE.includes(refusal.code) ? "code" : "name") }),
      async () => {
        if (readCode(form.code, RACE_CODE_LENGTH)) return await joinByRaceCode(c, form);
        const result = orRefuse(await joinClass(c.var.services, c.var.actor, request));
        if (result.kind !== "joined") return respond(c, await joinPage(c, request, { question: result }));
        setPlayerCookie(c, result.identity);
        return redirect(c, `/classes/${result.joined.code}`);
      },
    );
  })

  .post("/classes/:code/leave", async (c) => {
    const { kind } = await disownName(c.var.services, c.var.actor, readForm(c, NotMeForm).pupil);
    if (kind === "left") setPlayerCookie(c, newIdentity());
    return redirect(c, `/join?code=${readCode(c.req.param("code")) ?? ""}`);
  });
