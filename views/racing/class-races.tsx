import type { RaceState } from "../../src/racing/heat.ts";
import { type ClassRace, currentRound, racePath } from "../../src/racing/race.ts";
import { Confirm, PostForm } from "../shared/forms.tsx";
import { SpelledCode } from "../shared/join-code.tsx";
import { Poll } from "../shared/polling.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { JoinAs } from "./lobby.tsx";

const LATEST = 5;

interface ClassRacesProps {
  visit: Visit;
  /** The teacher's page. */
  address: string;
  races: ClassRace[];
}

/** For a teacher: the ways into a race, and the class's races so far. */
export function ClassRaces({ visit, address, races }: ClassRacesProps): Markup {
  const { race: words } = visit.t;
  const listed = (race: ClassRace) => <ListedRace visit={visit} action={`${address}/races/${race.code}`} race={race} />;
  return (
    <>
      <div class="buttons">
        <a class="button" href={`${address}/races/new`}>
          {words.startForClass}
        </a>
        <a class="button" href={`${address}/races/join`}>
          {words.teams.enter}
        </a>
      </div>
      {races.slice(0, LATEST).map(listed)}
      {races.length > LATEST && (
        <details>
          <summary>{words.earlierRaces}</summary>
          {races.slice(LATEST).map(listed)}
        </details>
      )}
    </>
  );
}

/** Opening one's own race makes this browser its host. Another class's race is only a link. */
function ListedRace({ visit, action, race }: { visit: Visit; action: string; race: ClassRace }): Markup {
  const { race: words } = visit.t;
  const label = (
    <span>
      {words.openRace} <SpelledCode code={race.code} />{" "}
      {race.title && (
        <>
          · <bdi>{race.title}</bdi>
        </>
      )}
    </span>
  );
  return (
    <PostForm visit={visit} action={action} class="buttons">
      {race.isGuest ? (
        <a class="button" href={racePath(race)}>
          {label}
        </a>
      ) : (
        <button type="submit">{label}</button>
      )}
      {race.isGuest && currentRound(race) < 0 && (
        <Confirm label={words.teams.leave} name="leave" value="yes">
          {words.teams.confirmRemove}
        </Confirm>
      )}
    </PostForm>
  );
}

export interface OfferProps {
  visit: Visit;
  /** The class's newest race. */
  race?: RaceState;
  stamp: string;
}

/** On a pupil's class page. A race that is made while the page is open stays in view, however far it is scrolled. */
export function RaceOffer({ visit, race, stamp }: OfferProps): Markup {
  return (
    <div id="race-offer" class={visit.fragment && isOpen(race) ? "arrived" : undefined} data-live="">
      <Poll address={visit.address} target="#race-offer" stamp={stamp} />
      {race && <Offer visit={visit} state={race} />}
      {!isOpen(race) && (
        <p class="centred without-script">
          <a class="button" href={visit.address}>
            {visit.t.race.lookForRace}
          </a>
        </p>
      )}
    </div>
  );
}

export function OfferUpdate(props: OfferProps): Markup {
  const { visit, race } = props;
  return (
    <>
      <RaceOffer {...props} />
      <Status visit={visit}>{isOpen(race) && <span class="unseen">{visit.t.race.classRace}</span>}</Status>
    </>
  );
}

function isOpen(race: RaceState | undefined): boolean {
  return race !== undefined && race.phase !== "finished";
}

/** Nothing, unless the pupil can join the race or was in it. */
function Offer({ visit, state }: { visit: Visit; state: RaceState }): Markup | null {
  const { t, seat } = visit;
  const joined = state.racers.some(({ pupil }) => pupil === seat?.pupil.id);
  const finished = state.phase === "finished";
  const address = racePath(state.race);
  if (!seat || (finished && !joined)) return null;
  return (
    <div class="sheet small centred">
      {!finished && <h2>{t.race.classRace}</h2>}
      {state.race.title && (
        <p>
          <bdi>{state.race.title}</bdi>
        </p>
      )}
      {joined ? (
        <a class={finished ? "button" : "button primary wide"} href={address}>
          {finished ? t.race.seeResults : t.race.backToRace}
        </a>
      ) : (
        <JoinAs visit={visit} action={address} seat={seat} />
      )}
    </div>
  );
}
