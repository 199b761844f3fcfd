import type { RaceState } from "../../src/racing/heat.ts";
import { type Race, racePath, shownPath } from "../../src/racing/race.ts";
import { Confirm, PostForm } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { EndRound } from "./end-round.tsx";
import { racerWords, teamName } from "./words.ts";

const EXTRA_SECONDS = [0, 30, 60, 120, 300, 600, 1200, 1800, 3600];

interface HostPageProps {
  visit: Visit;
  state: RaceState;
  done?: string;
  /** Whether the host came from the projector's page, and so goes back to it. */
  projected: boolean;
}

export function hostPagePath(race: Race, projected: boolean): string {
  return `${racePath(race)}/racers${projected ? "?from=projector" : ""}`;
}

/** The host's other controls. It does not poll, so its lists hold still while the host chooses. */
export function HostPage({ visit, state, done, projected }: HostPageProps): Markup {
  const { race: words } = visit.t;
  const { race, racers, heat, phase } = state;
  const action = hostPagePath(race, projected);
  const back = shownPath(race, projected);
  const guests = phase === "lobby" ? state.teams.filter(({ classId }) => classId !== race.classId) : [];
  const result = done === undefined ? undefined : done === "back-in" ? words.isLetBackIn : words.done;
  return (
    <Layout kind="classroom" visit={visit} title={words.manage} result={result} back={back}>
      <div class="sheet small">
        <h1>{words.manage}</h1>
        <Status visit={visit} inTitle={!!result}>
          {result}
        </Status>
        {heat && phase === "running" && <EndRound visit={visit} heat={heat} action={back} />}
        {racers.length === 0 ? (
          <p>{words.racers(0)}</p>
        ) : (
          <PostForm visit={visit} action={action}>
            <p class="field">
              <label for="racer">{words.chooseRacer}</label>
              <select id="racer" name="racer">
                {racers.map((racer) => (
                  <option value={racer.id}>
                    {racerWords(visit.t, racer)}
                    {racer.extraMs > 0 && ` (+${words.duration(racer.extraMs / 1000)})`}
                  </option>
                ))}
              </select>
            </p>
            <p class="field">
              <label for="extra">{words.extra}</label>
              <select id="extra" name="extra">
                {EXTRA_SECONDS.map((seconds) => (
                  <option value={seconds} selected={seconds === 60}>
                    {seconds ? words.duration(seconds) : words.none}
                  </option>
                ))}
              </select>
              <button type="submit" id="give">
                {words.giveExtra}
              </button>
            </p>
            {race.classId === null && (
              <Confirm label={words.lostPlace} name="back-in" value="yes">
                {words.letBackIn}
              </Confirm>
            )}
            <Confirm label={words.remove} name="remove" value="yes">
              {words.confirmRemove}
            </Confirm>
          </PostForm>
        )}
        {guests.map((team) => (
          <PostForm visit={visit} action={action}>
            <Confirm label={words.teams.remove(teamName(visit.t, team))} name="team" value={team.id}>
              {words.teams.confirmRemove}
            </Confirm>
          </PostForm>
        ))}
        <p>
          <a class="button primary wide" href={back}>
            {words.backToRace}
          </a>
        </p>
      </div>
    </Layout>
  );
}
