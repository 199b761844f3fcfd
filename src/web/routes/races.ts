import { Hono } from "hono";
import * as v from "valibot";
import { HostPage } from "../../../views/racing/host-page.tsx";
import { raceCsv } from "../../../views/racing/results-csv.ts";
import { asSender } from "../../../views/shared/visit.ts";
import { hostClassRace } from "../../actions/racing/class-races.ts";
import { joinRace } from "../../actions/racing/join-race.ts";
import { rematch } from "../../actions/racing/rematch.ts";
import { raceResults } from "../../actions/racing/results.ts";
import { forHost, type HostRequest, runRace } from "../../actions/racing/run-race.ts";
import { LIMIT_SECONDS, racePath } from "../../racing/race.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { keepingForm, orRefuse } from "../errors.ts";
import { present, readForm, text, wholeNumber } from "../forms.ts";
import { replyToRaceForm } from "../race-form.ts";
import { raceInAddress, refusedPage, showRace } from "../race-replies.ts";
import { redirect, respond, sendCsv } from "../respond.ts";
import { refuseIfLeftOpen } from "../same-player.ts";
import { taughtClass } from "../taught-class.ts";

const PageForm = v.object({ name: text, start: v.optional(v.string()), end: v.optional(v.string()), rematch: present });
const RacerForm = v.object({
  racer: v.string(),
  remove: present,
  "back-in": present,
  extra: v.optional(v.pipe(wholeNumber, v.maxValue(LIMIT_SECONDS.most)), "0"),
});

/** Every form on the race's page and its projector's posts to the page itself. */
async function replyToPageForm(c: Ctx): Promise<Response> {
  const { services, actor, visit } = c.var;
  const state = await raceInAddress(c);
  const { name, start, end, rematch: again } = readForm(c, PageForm);
  return await keepingForm(
    c,
    (problem) => refusedPage(c, state, { name, problem }),
    async () => {
      refuseIfLeftOpen(c);
      if (again) {
        const code = orRefuse(await rematch(services, actor, state));
        return redirect(c, racePath({ code }) + (c.req.path.endsWith("/projector") ? "/projector" : ""));
      }
      const number = start ?? end;
      const round = Number(number) ? Number(number) - 1 : undefined;
      if (number === undefined || name.trim()) orRefuse(await joinRace(services, actor, state.race.code, name));
      if (number !== undefined)
        orRefuse(
          await runRace(services, actor, state.race.code, { kind: start === undefined ? "end" : "start", round }),
        );
      return redirect(c, visit.address);
    },
  );
}

export const raceRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .on(["GET", "POST"], "/races/new", (c) => replyToRaceForm(c, { classId: null }))

  .on(["GET", "POST"], "/teacher/:secret/races/new", async (c) => {
    const { taught, address } = await taughtClass(c);
    return await replyToRaceForm(c, { back: address, classId: taught.id });
  })

  .post("/teacher/:secret/races/:code", async (c) => {
    const { taught } = await taughtClass(c);
    return redirect(
      c,
      racePath(orRefuse(await hostClassRace(c.var.services, c.var.actor, taught, c.req.param("code")))),
    );
  })

  .get("/races/:code", async (c) => {
    const { visit } = c.var;
    const state = await raceInAddress(c);
    const { lines } = asSender(visit).t.share;
    // The picture is the general one, since a race's boards are secret until their signals.
    c.set("visit", { ...visit, preview: { line: state.phase === "finished" ? lines.raceOver : lines.race } });
    return await showRace(c, state, { projected: false });
  })

  .get("/races/:code/projector", async (c) => await showRace(c, await raceInAddress(c), { projected: true }))
  .on("POST", ["/races/:code", "/races/:code/projector"], replyToPageForm)

  .get("/races/:code/results.csv", async (c) => {
    const state = await raceInAddress(c);
    return sendCsv(c, state.race.code, raceCsv(c.var.visit, state.race, await raceResults(c.var.services, state)));
  })

  .get("/races/:code/racers", async (c) => {
    const state = orRefuse(forHost(await raceInAddress(c), c.var.actor));
    return respond(c, HostPage({ visit: c.var.visit, state, done: c.req.query("done") }));
  })

  .post("/races/:code/racers", async (c) => {
    const state = await raceInAddress(c);
    const { racer, remove, extra, "back-in": backIn } = readForm(c, RacerForm);
    const request: HostRequest =
      remove || backIn ? { kind: remove ? "remove" : "letBackIn", racer } : { kind: "extra", racer, ms: extra * 1000 };
    orRefuse(await runRace(c.var.services, c.var.actor, state.race.code, request));
    return redirect(c, `${racePath(state.race)}/racers?done${backIn ? "=back-in" : ""}`);
  });
