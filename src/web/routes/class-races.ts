import { Hono } from "hono";
import * as v from "valibot";
import { EnterRacePage } from "../../../views/racing/enter-race-page.tsx";
import { classRaces, hostClassRace } from "../../actions/racing/class-races.ts";
import { raceByCode } from "../../actions/racing/find-race.ts";
import { enterClass, withdrawClass } from "../../actions/racing/teams.ts";
import { readAnyCode } from "../../classroom/codes.ts";
import { racePath } from "../../racing/race.ts";
import type { AppEnv } from "../context.ts";
import { keepingForm, orRefuse } from "../errors.ts";
import { present, readForm, text } from "../forms.ts";
import { replyToRaceForm } from "../race-form.ts";
import { redirect, respond } from "../respond.ts";
import { taughtClass } from "../taught-class.ts";

const EnterForm = v.object({ code: text });
const ListForm = v.object({ leave: present });

/** What a teacher does about races, from their secret address. */
export const classRaceRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .on(["GET", "POST"], "/teacher/:secret/races/new", async (c) => {
    const { taught, address } = await taughtClass(c);
    return await replyToRaceForm(c, { back: address, classId: taught.id });
  })

  .get("/teacher/:secret/races/join", async (c) => {
    const { taught, address } = await taughtClass(c);
    const entered = (await classRaces(c.var.services, taught)).find(({ code }) => code === c.req.query("entered"));
    const hasLeft = c.req.query("left") !== undefined;
    return respond(c, EnterRacePage({ visit: c.var.visit, address, entered, hasLeft }));
  })

  .post("/teacher/:secret/races/join", async (c) => {
    const { services, actor, visit } = c.var;
    const { taught, address } = await taughtClass(c);
    const { code } = readForm(c, EnterForm);
    return await keepingForm(
      c,
      (problem) => EnterRacePage({ visit, address, refused: { code, problem } }),
      async () => {
        const race = orRefuse(await enterClass(services, actor, taught, readAnyCode(code)?.code ?? code));
        return redirect(c, `${address}/races/join?entered=${race.code}`);
      },
    );
  })

  .post("/teacher/:secret/races/:code", async (c) => {
    const { services, actor } = c.var;
    const { taught, address } = await taughtClass(c);
    const code = c.req.param("code");
    if (!readForm(c, ListForm).leave)
      return redirect(c, racePath(orRefuse(await hostClassRace(services, actor, taught, code))));
    const { race } = orRefuse(await raceByCode(services, actor, code));
    orRefuse(await withdrawClass(services, taught, race.code));
    return redirect(c, `${address}/races/join?left`);
  });
