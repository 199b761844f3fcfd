import { type Race, racePath } from "../../src/racing/race.ts";
import { PostForm } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import { Status } from "../shared/status.tsx";
import { TextField } from "../shared/text-field.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

interface EnterRaceProps {
  visit: Visit;
  /** The teacher's page. */
  address: string;
  /** The race that the class has just been entered in. */
  entered?: Race;
  /** Whether the class has just been taken out of one. */
  hasLeft?: boolean;
  refused?: { code: string; problem: string };
}

/** A teacher enters their class in another class's race, by its code. */
export function EnterRacePage({ visit, address, entered, hasLeft, refused }: EnterRaceProps): Markup {
  const { t } = visit;
  const words = t.race.teams;
  const done = entered ? words.entered(entered.title || entered.code) : hasLeft ? words.hasLeft : undefined;
  return (
    <Layout kind="classroom" visit={visit} title={words.enter} result={done ?? refused?.problem} back={address}>
      <div class="sheet small">
        <h1>{words.enter}</h1>
        {done && (
          <Status visit={visit} inTitle>
            {done}
          </Status>
        )}
        {entered ? (
          <a class="button primary wide" href={racePath(entered)}>
            {t.race.backToRace}
          </a>
        ) : (
          <PostForm visit={visit} action={`${address}/races/join`}>
            <p>{words.enterHelp}</p>
            <TextField id="code" label={t.race.code} value={refused?.code ?? ""} problem={refused?.problem} isCode />
            <button type="submit" class="primary wide" id="enter">
              {words.enterButton}
            </button>
          </PostForm>
        )}
      </div>
    </Layout>
  );
}
