import { playsAs } from "../classroom/class.ts";
import { deadlineOf, endOf, entryOf, type RaceState } from "./heat.ts";
import { currentRound } from "./race.ts";
import type { Standing } from "./standings.ts";

// Each poll from a race's page says what the page has already announced, so that the reply holds only news.

/** The seconds left at which a racer is warned. */
const WARNINGS = [0, 10, 30];
/** In a large field, hearing of every finish would drown one's own moves. */
const MOST_ANNOUNCED = 3;

export type News =
  | { kind: "countdown" | "left"; seconds: number }
  | { kind: "finished"; standing: Standing }
  | { kind: "started" | "over" };

export interface Heard {
  /** The round and its phase. */
  stage: string;
  /** The countdown's number, or the last warning that is due. */
  seconds: string;
  finished: string;
}

function finishers(standings: readonly Standing[]): Standing[] {
  const at = ({ run }: Standing) => (run ? run.startedAt + run.elapsedMs : 0);
  return standings.filter(({ solved }) => solved).sort((a, b) => at(a) - at(b));
}

function secondsOf({ heat, phase, now }: RaceState, player: string): number | undefined {
  if (heat && phase === "countdown") return Math.ceil((heat.startsAt - now) / 1000);
  if (!heat || phase !== "running") return undefined;
  const own = entryOf(heat, player);
  if (own?.run?.won) return undefined;
  const left = (own ? deadlineOf(heat, own) : endOf(heat)) - now;
  return WARNINGS.find((seconds) => left <= seconds * 1000 && seconds * 1000 < heat.race.limitMs);
}

export function heardBy(state: RaceState, standings: readonly Standing[], player: string): Heard {
  return {
    stage: `${currentRound(state.race)}${state.phase}`,
    seconds: String(secondsOf(state, player) ?? ""),
    finished: String(Math.min(finishers(standings).length, MOST_ANNOUNCED)),
  };
}

export function newsSince(before: Heard, state: RaceState, standings: readonly Standing[], player: string): News[] {
  const now = heardBy(state, standings, player);
  const moved = now.stage !== before.stage;
  const seconds = Number(now.seconds);
  const ticked = now.seconds !== "" && (moved || now.seconds !== before.seconds);
  if (state.phase === "lobby") return [];
  if (state.phase === "countdown") return ticked ? [{ kind: "countdown", seconds }] : [];
  if (state.phase !== "running") return moved ? [{ kind: "over" }] : [];
  if (moved) return [{ kind: "started" }];
  const others = finishers(standings)
    .slice(Number(before.finished), MOST_ANNOUNCED)
    .filter(({ racer }) => !playsAs(racer, player));
  const news = others.map((standing): News => ({ kind: "finished", standing }));
  return ticked ? [...news, { kind: "left", seconds }] : news;
}
