import { Hono } from "hono";
import * as v from "valibot";
import { CertificatesPage } from "../../../views/racing/certificates-page.tsx";
import { HostPage, hostPagePath } from "../../../views/racing/host-page.tsx";
import { raceCsv } from "../../../views/racing/results-csv.ts";
import { withQuery } from "../../../views/shared/visit.ts";
import { siteZone } from "../../actions/daily/today.ts";
import { forCorrecting } from "../../actions/racing/correct-race.ts";
import { joinAndStart } from "../../actions/racing/join-and-start.ts";
import { joinRace } from "../../actions/racing/join-race.ts";
import { rematch } from "../../actions/racing/rematch.ts";
import { raceResults } from "../../actions/racing/results.ts";
import { forHost, type HostRequest, runRace } from "../../actions/racing/run-race.ts";
import { removeTeam } from "../../actions/racing/teams.ts";
import { LIMIT_SECONDS, shownPath } from "../../racing/race.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { keepingForm, orRefuse } from "../errors.ts";
import { present, readForm, text, wholeNumber } from "../forms.ts";
import { replyToCorrection, replyToRaceForm } from "../race-form.ts";
import { raceInAddress, raceVisit, refusedPage, showRace } from "../race-replies.ts";
import { redirect, respond, sendCsv } from "../respond.ts";
import { refuseIfLeftOpen } from "../same-player.ts";
import { classRaceRoutes } from "./class-races.ts";

const PageForm = v.object({
  name: text,
  pupil: text,
  start: v.optional(v.string()),
  end: v.optional(v.string()),
  rematch: present,
});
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
  const { name, pupil, start, end, rematch: again } = readForm(c, PageForm);
  return await keepingForm(
    c,
    (problem) => refusedPage(c, state, { name, problem }),
    async () => {
      refuseIfLeftOpen(c);
      if (again) {
        const code = orRefuse(await rematch(services, actor, state));
        return redirect(c, shownPath({ code }, c.req.path.endsWith("/projector")));
      }
      const number = start ?? end;
      const round = Number(number) ? Number(number) - 1 : undefined;
      const { code } = state.race;
      if (number === undefined) orRefuse(await joinRace(services, actor, code, { name, pupil }));
      else if (start !== undefined && name.trim()) orRefuse(await joinAndStart(services, actor, code, { name, round }));
      else orRefuse(await runRace(services, actor, code, { kind: start === undefined ? "end" : "start", round }));
      return redirect(c, visit.address);
    },
  );
}

function cameFromProjector(c: Ctx): boolean {
  return c.req.query("from") === "projector";
}

export const raceRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .on(["GET", "POST"], "/races/new", (c) => replyToRaceForm(c, { classId: null }))

  .route("/", classRaceRoutes)

  .get("/races/:code", async (c) => await showRace(c, await raceInAddress(c), { projected: false }))
  .get("/races/:code/projector", async (c) => await showRace(c, await raceInAddress(c), { projected: true }))
  .on("POST", ["/races/:code", "/races/:code/projector"], replyToPageForm)

  .get("/races/:code/results.csv", async (c) => {
    const state = await raceInAddress(c);
    return sendCsv(c, state.race.code, raceCsv(c.var.visit, state, await raceResults(c.var.services, state)));
  })

  .get("/races/:code/certificates", async (c) => {
    const state = await raceInAddress(c);
    const results = await raceResults(c.var.services, state);
    const page = { state, results, only: c.req.query("only"), timeZone: siteZone(c.var.services) };
    return respond(c, CertificatesPage({ ...page, visit: raceVisit(c, state) }));
  })

  .on(["GET", "POST"], "/races/:code/edit", async (c) => {
    const { race } = orRefuse(forCorrecting(await raceInAddress(c), c.var.actor));
    return await replyToCorrection(c, race, cameFromProjector(c));
  })

  .get("/races/:code/racers", async (c) => {
    const state = orRefuse(forHost(await raceInAddress(c), c.var.actor));
    return respond(
      c,
      HostPage({ visit: c.var.visit, state, done: c.req.query("done"), projected: cameFromProjector(c) }),
    );
  })

  .post("/races/:code/racers", async (c) => {
    const { services, actor } = c.var;
    const { race } = await raceInAddress(c);
    const back = hostPagePath(race, cameFromProjector(c));
    const team = c.var.form.get("team");
    if (team !== null) {
      orRefuse(await removeTeam(services, actor, race.code, team));
      return redirect(c, withQuery(back, "done", "team"));
    }
    const { racer, remove, extra, "back-in": backIn } = readForm(c, RacerForm);
    const request: HostRequest =
      remove || backIn ? { kind: remove ? "remove" : "letBackIn", racer } : { kind: "extra", racer, ms: extra * 1000 };
    orRefuse(await runRace(services, actor, race.code, request));
    return redirect(c, withQuery(back, "done", backIn ? "back-in" : "racer"));
  });
