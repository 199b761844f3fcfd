import type { Frame } from "../../../views/play/frame.ts";
import { RELOAD_SECONDS } from "../../../views/racing/race-page.tsx";
import { RaceEnding, RaceStrip } from "../../../views/racing/race-strip.tsx";
import { roundTitle, standingsWords, winnerWords } from "../../../views/racing/words.ts";
import { isOutOfTime, type OpenGame } from "../../actions/games/open-game.ts";
import { heatOfGame } from "../../actions/racing/supervisor.ts";
import { signalTime } from "../../play/clock.ts";
import type { OccasionOf } from "../../play/occasion.ts";
import { entryOf, waitsUntil } from "../../racing/heat.ts";
import { racePath, roundPath } from "../../racing/race.ts";
import { leadersAndNeighbours, standingsOf } from "../../racing/standings.ts";
import type { Ctx } from "../context.ts";
import { stampAndNews, stripFacts } from "../race-replies.ts";

export async function raceFrame(c: Ctx, open: OpenGame, occasion: OccasionOf<"race">): Promise<Frame> {
  const { services, actor, visit } = c.var;
  const { t } = visit;
  const { player } = actor;
  const { id, rev, game } = open.saved;
  const now = services.clock();
  const heat = await heatOfGame(services, occasion);
  const race = heat && racePath(heat.race);
  const running = heat && open.contest?.secret;
  const ended = game.attempt.won || isOutOfTime(open, now);
  const review = running || !rev ? undefined : `/games/${id}/review`;
  const frame: Frame = {
    title: heat ? roundTitle(t, heat.race, heat.round) : t.race.title,
    // While the round runs, the race's page redirects to this game, so Back goes to the home page instead.
    back: running ? "/" : race,
    ending: ended ? RaceEnding({ visit, race, review, won: game.attempt.won }) : undefined,
  };
  if (!running || !race) return frame;

  const allowed = t.race.duration(((open.contest?.endsAt ?? 0) - signalTime(game.attempt.clock)) / 1000);
  const signal = game.attempt.notice || ended ? undefined : t.race.go;
  const strip = () => {
    const standings = standingsOf(heat);
    const state = { race: heat.race, teams: [], racers: [], everyone: [], heat, phase: "running", now } as const;
    const { stamp } = stampAndNews(c, state, standings, stripFacts(standings, player));
    const entry = entryOf(heat, player);
    const leftMs = entry ? waitsUntil(heat, entry, signalTime(game.attempt.clock)) - now : 0;
    return RaceStrip({ visit, heat, standings, player, leftMs, stamp });
  };
  return {
    ...frame,
    greeting:
      signal && t.site.join([signal, t.race.youHave(allowed), winnerWords(t, heat.race.by, [game.setup.puzzle])]),
    signal,
    tellOpened: rev ? undefined : `${roundPath(heat.race, heat.round)}/opened`,
    aside: visit.fragment ? true : strip(),
    standings: () => standingsWords(t, leadersAndNeighbours(standingsOf(heat), player)),
    reload: ended && !visit.flags.has("paused") ? { seconds: RELOAD_SECONDS, address: race } : undefined,
  };
}
