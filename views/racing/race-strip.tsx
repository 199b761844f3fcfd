import { playsAs } from "../../src/classroom/class.ts";
import type { Heat } from "../../src/racing/heat.ts";
import { racePath, roundPath } from "../../src/racing/race.ts";
import { finishedCount, leadersAndNeighbours, type Standing } from "../../src/racing/standings.ts";
import { timeLeftText } from "../../src/racing/time-left.ts";
import { Poll } from "../shared/polling.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { EndRound } from "./end-round.tsx";
import { Track } from "./track.tsx";
import { startingHeadway } from "./words.ts";

interface StripProps {
  visit: Visit;
  heat: Heat;
  standings: Standing[];
  player: string;
  leftMs: number;
  stamp: string;
}

/** The others' progress, beside a racer's board. It polls by itself, apart from the game. */
export function RaceStrip(props: StripProps): Markup {
  const { visit, heat, standings, player, stamp } = props;
  const { t } = visit;
  const { race, round } = heat;
  return (
    <div id="strip" data-live="">
      <Poll address={`${roundPath(race, round)}/standings`} target="#strip" stamp={stamp} />
      <OwnPlace {...props} />
      <h2>{t.race.finishedOf(finishedCount(standings), standings.length)}</h2>
      <Track
        t={t}
        most={startingHeadway(race, round)?.most}
        standings={leadersAndNeighbours(standings, player)}
        player={player}
      />
      {race.host === player && (
        <>
          <EndRound visit={visit} heat={heat} action={racePath(race)} />
          <a href={`${racePath(race)}/racers`}>{t.race.manage}</a>
        </>
      )}
    </div>
  );
}

/** On a phone this stays at the foot of the screen. The script counts the time down. */
function OwnPlace({ visit: { t }, heat, standings, player, leftMs }: StripProps): Markup {
  const rank = standings.find(({ racer }) => playsAs(racer, player))?.rank;
  return (
    <div id="own-place">
      <b>{rank ? t.race.ownPlace(t.race.place(rank), standings.length) : t.race.noPlaceYet}</b>{" "}
      <div class="time">
        {t.race.timeLeft}{" "}
        <b id="time-left" data-left={leftMs}>
          {timeLeftText(leftMs)}
        </b>
      </div>{" "}
      <a class="without-script" href={roundPath(heat.race, heat.round)}>
        {t.coach.refresh}
      </a>
    </div>
  );
}

export function StripUpdate(props: StripProps & { news: string }): Markup {
  return (
    <>
      <RaceStrip {...props} />
      <Status visit={props.visit}>{props.news}</Status>
    </>
  );
}

interface EndingProps {
  visit: Visit;
  /** The race's page, unless it has expired. */
  race?: string;
  /** The game's review, once the round is over. */
  review?: string;
  won: boolean;
}

/** In place of the controls, once a racer has finished or run out of time. */
export function RaceEnding({ visit: { t }, race, review, won }: EndingProps): Markup {
  return (
    <div class="victory">
      <p class="verdict">{won ? t.race.youFinished : t.race.secondsLeft(0)}</p>
      {!review && <p>{t.race.waitForOthers}</p>}
      <div class="buttons">
        {race && (
          <a class={review ? "button primary" : "button without-script"} id="next" href={race}>
            {review ? t.race.seeResults : t.coach.refresh}
          </a>
        )}
        {review && (
          <a class="button" href={review}>
            {t.coach.review}
          </a>
        )}
      </div>
    </div>
  );
}
