import { Hono } from "hono";
import * as v from "valibot";
import { weekTitle } from "../../../views/classroom/club-words.ts";
import { NewClassPage } from "../../../views/classroom/new-class-page.tsx";
import { createClass, createClub } from "../../actions/classroom/create-class.ts";
import { randomToken } from "../../actions/signing.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { keepingForm, orRefuse } from "../errors.ts";
import { readForm, text, ticked } from "../forms.ts";
import { rememberedClasses } from "../remembered-classes.ts";
import { redirect } from "../respond.ts";
import { waitingDraft } from "../set-draft.ts";
import { answerSetForm, type SetFormPage, showSetForm } from "../set-form.ts";
import { clubRoutes } from "./club.ts";
import { rememberRoutes } from "./remember.ts";
import { rosterRoutes } from "./roster.ts";
import { setRoutes } from "./sets.ts";

const Settings = v.object({ title: text, hints: ticked });
const ClubForm = v.object({ key: text, title: text });

async function newClassPage(c: Ctx): Promise<SetFormPage> {
  const remembered = await rememberedClasses(c);
  return {
    action: "/classes/new",
    render: (fields, problem) => NewClassPage({ visit: c.var.visit, fields, problem, remembered }),
  };
}

function answerClubForm(c: Ctx, page: SetFormPage): Promise<Response> {
  const { services, actor, visit } = c.var;
  const form = readForm(c, ClubForm);
  return keepingForm(
    c,
    (problem) => page.render(new URLSearchParams({ ...form, hints: "on" }), problem),
    async () => {
      const secret = orRefuse(await createClub(services, actor, form, (week) => weekTitle(visit.t, week)));
      return redirect(c, `/teacher/${secret}`);
    },
  );
}

export const newClassRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/classes/new", async (c) => {
    const page = await newClassPage(c);
    const board = c.req.query("puzzles");
    const action = waitingDraft(c)?.action ?? page.action;
    // The editor always returns here. If the waiting form belongs to an existing class, redirect to that form.
    if (board !== undefined && action !== page.action)
      return redirect(c, `${action}?${new URLSearchParams({ puzzles: board })}`);
    return showSetForm(c, page, { key: randomToken(), hints: "on" });
  })

  .post("/classes/new", async (c) => {
    const page = await newClassPage(c);
    if (c.var.form.has("term")) return await answerClubForm(c, page);
    return await answerSetForm(c, page, async (request) => {
      const secret = orRefuse(await createClass(c.var.services, c.var.actor, { ...request, ...readForm(c, Settings) }));
      return `/teacher/${secret}`;
    });
  })

  .route("/", clubRoutes)
  .route("/", setRoutes)
  .route("/", rosterRoutes)
  .route("/", rememberRoutes);
