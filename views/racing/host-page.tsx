import type { RaceState } from "../../src/racing/heat.ts";
import { racePath } from "../../src/racing/race.ts";
import { Confirm, PostForm } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { EndRound } from "./end-round.tsx";

const EXTRA_SECONDS = [0, 30, 60, 120, 300, 600, 1200, 1800, 3600];

/** The host's other controls. It does not poll, so its lists hold still while the host chooses. */
export function HostPage({ visit, state, done }: { visit: Visit; state: RaceState; done?: string }): Markup {
  const { race: words } = visit.t;
  const { race, racers, heat, phase } = state;
  const action = `${racePath(race)}/racers`;
  const result = done === undefined ? undefined : done === "back-in" ? words.isLetBackIn : words.done;
  return (
    <Layout kind="classroom" visit={visit} title={words.manage} result={result} back={racePath(race)}>
      <div class="sheet small">
        <h1>{words.manage}</h1>
        <Status visit={visit} inTitle={!!result}>
          {result}
        </Status>
        {heat && phase === "running" && <EndRound visit={visit} heat={heat} action={racePath(race)} />}
        {racers.length === 0 ? (
          <p>{words.racers(0)}</p>
        ) : (
          <PostForm visit={visit} action={action}>
            <p class="field">
              <label for="racer">{words.chooseRacer}</label>
              <select id="racer" name="racer">
                {racers.map(({ id, name, extraMs }) => (
                  <option value={id}>{extraMs ? `${name} (+${words.duration(extraMs / 1000)})` : name}</option>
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
        <p>
          <a class="button primary wide" href={racePath(race)}>
            {words.backToRace}
          </a>
        </p>
      </div>
    </Layout>
  );
}
