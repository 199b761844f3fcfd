import type { Joining } from "../../views/racing/lobby.tsx";
import { RacePage } from "../../views/racing/race-page.tsx";
import { newsWords } from "../../views/racing/words.ts";
import { asSender, type Markup, type Visit } from "../../views/shared/visit.ts";
import { raceByCode } from "../actions/racing/find-race.ts";
import { raceResults } from "../actions/racing/results.ts";
import { entryOf, isUnderWay, type RaceState } from "../racing/heat.ts";
import { heardBy, newsSince } from "../racing/news.ts";
import { roundPath } from "../racing/race.ts";
import { finishedCount, leadersAndNeighbours, type Standing, standingsOf } from "../racing/standings.ts";
import type { Ctx } from "./context.ts";
import { orRefuse } from "./errors.ts";
import { isPoll, polledNotes, stampFor, unchanged } from "./polling.ts";
import { redirect, respond } from "./respond.ts";

export async function raceInAddress(c: Ctx): Promise<RaceState> {
  return orRefuse(await raceByCode(c.var.services, c.var.actor, c.req.param("code") ?? "", { recent: isPoll(c) }));
}

/**
 * The visit, with the preview of a link to this race. The preview leaves out the title, which may name a class. Its picture
 * is the general one, since a race's boards are secret until their signals.
 */
export function raceVisit(c: Ctx, { phase }: RaceState): Visit {
  const { visit } = c.var;
  const { lines } = asSender(visit).t.share;
  return { ...visit, preview: { line: phase === "finished" ? lines.raceOver : lines.race } };
}

/** The stamp of a page that shows `shown`, and the words for what has happened since the stamp that a poll sent. */
export function stampAndNews(
  c: Ctx,
  state: RaceState,
  standings: readonly Standing[],
  shown: unknown,
): { stamp: string; news: string } {
  const { player } = c.var.actor;
  const [stage, seconds = "", finished = ""] = polledNotes(c);
  const news = stage ? newsSince({ stage, seconds, finished }, state, standings, player) : [];
  const heard = heardBy(state, standings, player);
  return {
    stamp: stampFor(shown, heard.stage, heard.seconds, heard.finished),
    news: newsWords(c.var.visit.t, news),
  };
}

/** A racer whose round is running is sent to their board. */
export async function showRace(c: Ctx, state: RaceState, { projected }: { projected: boolean }): Promise<Response> {
  const { race, heat, phase } = state;
  if (!projected && heat && phase === "running" && entryOf(heat, c.var.actor.player))
    return redirect(c, roundPath(race, heat.round));
  const standings = heat ? standingsOf(heat) : [];
  const stamped = stampAndNews(c, state, standings, changingFacts(state));
  return unchanged(c, stamped.stamp) ?? respond(c, await renderRace(c, state, { projected, standings, ...stamped }));
}

/** The race's page, with the reason why a form on it was refused. */
export async function refusedPage(c: Ctx, state: RaceState, joining: Joining): Promise<Markup> {
  const standings = state.heat ? standingsOf(state.heat) : [];
  const stamped = stampAndNews(c, state, standings, changingFacts(state));
  return await renderRace(c, state, { projected: false, standings, joining, ...stamped });
}

/** A running round shows the time left. Results are long, and are not sent again for each latecomer. */
function changingFacts({ race, teams, racers, phase, heat, now }: RaceState): unknown {
  if (phase === "running") return Math.floor(now / 1000);
  return heat ? [race.host, heat.entries.length, racers.length, teams.length] : race.version;
}

async function renderRace(
  c: Ctx,
  state: RaceState,
  facts: { projected: boolean; standings: Standing[]; stamp: string; news: string; joining?: Joining },
): Promise<Markup> {
  const { services, actor, visit } = c.var;
  const results = isUnderWay(state.phase) ? [] : await raceResults(services, state);
  const standings = results.at(-1) ?? facts.standings;
  const waitingSince = Number(c.req.query("since")) || state.now;
  const address = visit.address.replace(/[?&]since=\d*$/, "");
  return RacePage({
    ...facts,
    standings,
    results,
    waitingSince,
    visit: { ...raceVisit(c, state), address },
    state,
    player: actor.player,
  });
}

/** What a racer's strip shows. Its time left counts down by itself, until the host gives someone extra time. */
export function stripFacts(standings: readonly Standing[], player: string): unknown {
  const rows = leadersAndNeighbours(standings, player).map(({ racer, rank, status, ms, progress }) => [
    racer.id,
    rank,
    status,
    ms,
    progress,
  ]);
  return [rows, standings.length, finishedCount(standings), standings.map(({ racer }) => racer.extraMs)];
}
