import type { RaceState } from "../../src/racing/heat.ts";
import { type Race, racePath } from "../../src/racing/race.ts";
import { PostForm } from "../shared/forms.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { JoinAs } from "./lobby.tsx";

const LATEST = 5;

/** On the teacher's page, whose address is `address`. */
export function ClassRaces({ visit, address, races }: { visit: Visit; address: string; races: Race[] }): Markup {
  const { race: words } = visit.t;
  const open = ({ code }: Race) => (
    <PostForm visit={visit} action={`${address}/races/${code}`}>
      <button type="submit">{words.openRace(code)}</button>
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

/** On a pupil's page: the class's newest race, if they can join it or were in it. */
export function RaceOffer({ visit, state }: { visit: Visit; state: RaceState }): Markup | null {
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
