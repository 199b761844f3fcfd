import type { RaceState } from "../../src/racing/heat.ts";
import { type Race, racePath } from "../../src/racing/race.ts";
import { PostForm } from "../shared/forms.tsx";
import { SpelledCode } from "../shared/join-code.tsx";
import { Poll } from "../shared/polling.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { JoinAs } from "./lobby.tsx";

const LATEST = 5;

/** On the teacher's page, whose address is `address`. */
export function ClassRaces({ visit, address, races }: { visit: Visit; address: string; races: Race[] }): Markup {
  const { race: words } = visit.t;
  const open = ({ code }: Race) => (
    <PostForm visit={visit} action={`${address}/races/${code}`}>
      <button type="submit">
        {words.openRace} <SpelledCode code={code} />
      </button>
    </PostForm>
  );
  return (
    <>
      <h2>{words.classRaces}</h2>
      <div class="buttons">
        <a class="button" href={`${address}/races/new`}>
          {words.startForClass}
        </a>
        {races.slice(0, LATEST).map(open)}
      </div>
      {races.length > LATEST && (
        <details>
          <summary>{words.earlierRaces}</summary>
          <div class="buttons">{races.slice(LATEST).map(open)}</div>
        </details>
      )}
    </>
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
      {joined ? (
        <a class={finished ? "button" : "button primary wide"} href={address}>
          {finished ? t.race.seeResults : t.race.backToRace}
        </a>
      ) : (
        <JoinAs visit={visit} action={address} name={seat.pupil.name} />
      )}
    </div>
  );
}
