import { playsAs } from "../../src/classroom/class.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import { exactClockText } from "../../src/play/clock.ts";
import type { Racer } from "../../src/racing/race.ts";
import type { Standing } from "../../src/racing/standings.ts";
import type { Markup } from "../shared/visit.ts";
import { progressWords, teamName } from "./words.ts";

export function RacerName({ t, racer, player }: { t: Catalogue; racer: Racer; player?: string }): Markup {
  const name = <bdi>{racer.name}</bdi>;
  return (
    <>
      {player !== undefined && playsAs(racer, player) ? (
        <b>
          {name} {t.race.you}
        </b>
      ) : (
        name
      )}
      {racer.team && (
        <>
          {" "}
          <bdi class="team">{teamName(t, racer.team)}</bdi>
        </>
      )}
    </>
  );
}

/** The documented hooks of a racer's row. */
export function racerHooks({ racer, rank, solved, run }: Standing): Record<string, string | number | undefined> {
  return {
    "data-racer": racer.name,
    "data-rank": solved ? rank : undefined,
    "data-ms": solved ? run?.elapsedMs : undefined,
  };
}

interface TrackProps {
  t: Catalogue;
  /** The most progress that there can be. Without it there are no bars. */
  most?: number;
  standings: Standing[];
  player: string;
}

/** How far each has come. It shows nobody's moves. */
export function Track({ t, most, standings, player }: TrackProps): Markup {
  return (
    <ol class="track">
      {standings.map((standing) => {
        const { racer, rank, solved, ms, progress } = standing;
        return (
          <li value={rank} {...racerHooks(standing)}>
            <span>
              {rank} <RacerName t={t} racer={racer} player={player} />
            </span>{" "}
            {most && <progress aria-hidden="true" max={most} value={solved ? most : progress} />}
            <span>{solved ? exactClockText(ms) : progressWords(t, standing)}</span>
          </li>
        );
      })}
    </ol>
  );
}
