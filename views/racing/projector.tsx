import { type Heat, stillPlaying } from "../../src/racing/heat.ts";
import { racePath } from "../../src/racing/race.ts";
import { AddressWarning } from "../shared/for-others.tsx";
import { SpelledCode } from "../shared/join-code.tsx";
import { isLoopback, type Markup } from "../shared/visit.ts";
import type { RaceProps } from "./race-props.ts";
import { RacerName } from "./track.tsx";

// The parts of a race's page that only its projector has.

const MOST_STILL_PLAYING = 16;

/** After the lobby, one line tells the hall how a latecomer joins or, at the end, where the results are. */
export function HallLine({ visit, state: { race, phase } }: RaceProps): Markup {
  const { t, origin } = visit;
  const isShown = !isLoopback(origin);
  const address = racePath(race);
  return (
    <>
      <AddressWarning visit={visit} />
      <p class="hall-line">
        {phase === "finished" ? (
          <>
            {t.race.allResults} <a href={address}>{isShown ? origin + address : t.race.title}</a>
          </>
        ) : (
          <>
            {isShown ? t.race.joinAt(`${origin}/join`) : t.race.code}{" "}
            <b class="code">
              <SpelledCode code={race.code} hook="data-race-code" />
            </b>
          </>
        )}
      </p>
    </>
  );
}

/** The track has only the leaders, so this names those whom the hall is waiting for. */
export function StillPlaying({ visit: { t }, state, heat }: RaceProps & { heat: Heat }): Markup {
  const racers = stillPlaying(heat, state.now);
  return (
    <div id="still-playing">
      <h2>{t.race.stillPlaying(racers.length)}</h2>
      <ul class="lobby">
        {racers.slice(0, MOST_STILL_PLAYING).map((racer) => (
          <li>
            <RacerName t={t} racer={racer} />
          </li>
        ))}
        {racers.length > MOST_STILL_PLAYING && <li>…</li>}
      </ul>
    </div>
  );
}
