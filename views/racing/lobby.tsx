import { racePath } from "../../src/racing/race.ts";
import { leadersAndNeighbours } from "../../src/racing/standings.ts";
import { PostForm } from "../shared/forms.tsx";
import { JoinCode, SpelledCode } from "../shared/join-code.tsx";
import { LinkField } from "../shared/link-field.tsx";
import { QrCode } from "../shared/qr-code.tsx";
import { TextField } from "../shared/text-field.tsx";
import { Unchanging } from "../shared/unchanging.tsx";
import { linkToSend, type Markup } from "../shared/visit.ts";
import { isHost, type RaceProps } from "./race-props.ts";
import { RacerName } from "./track.tsx";

/** A form that was refused, with the name that it held. */
export interface Joining {
  name: string;
  problem: string;
}

/** It stands outside the part that polls, which would otherwise disturb someone who is typing. */
export function JoinForm(props: RaceProps & { joining?: Joining }): Markup | null {
  const { visit, state, joining } = props;
  const { t, seats } = visit;
  const { classId } = state.race;
  const action = racePath(state.race);
  if (classId === null) {
    return (
      <PostForm visit={visit} action={action} id="joining" class="joining">
        <TextField
          id="name"
          label={isHost(props) ? t.race.hostMayJoin : t.players.yourName}
          value={joining?.name ?? ""}
        >
          <button type="submit" class={isHost(props) ? undefined : "primary"}>
            {t.race.join}
          </button>
        </TextField>
      </PostForm>
    );
  }
  const name = seats.find((seat) => seat.class.id === classId)?.pupil.name;
  if (name !== undefined) return <JoinAs visit={visit} action={action} name={name} />;
  return isHost(props) ? null : (
    <p class="centred">
      {t.refusals.classOnly({})} <a href="/join">{t.players.join}</a>
    </p>
  );
}

export function JoinAs({ visit, action, name }: Pick<RaceProps, "visit"> & { action: string; name: string }): Markup {
  return (
    <PostForm visit={visit} action={action} fields={{ name }}>
      <button type="submit" class="primary wide" id="join-race">
        {visit.t.race.joinAs(name)}
      </button>
    </PostForm>
  );
}

export function Invitation(props: RaceProps): Markup {
  const { visit, state, projected } = props;
  const { t, origin } = visit;
  const { code } = state.race;
  const url = origin + racePath(state.race);
  return (
    <Unchanging visit={visit} id="invitation">
      {() =>
        projected ? (
          <JoinCode visit={visit} url={url} code={code} hook="data-race-code" />
        ) : (
          <div class="codes">
            <div>
              <p>
                {t.race.code}{" "}
                <b class="code">
                  <SpelledCode code={code} hook="data-race-code" />
                </b>{" "}
                <br />
                {origin}/join
              </p>
              <LinkField
                t={t}
                id="race-link"
                label={t.race.link}
                url={linkToSend(visit, racePath(state.race))}
                message={t.share.lines.race}
              />
            </div>
            {isHost(props) && (
              <div>
                <QrCode url={url} label={t.share.qrOf(t.race.link)} />
              </div>
            )}
          </div>
        )
      }
    </Unchanging>
  );
}

const MOST_PROJECTED_NAMES = 24;

export function Lobby(props: RaceProps): Markup {
  const { visit, state, player, projected } = props;
  const { t } = visit;
  const all = state.racers.map((racer) => ({ racer }));
  const shown = projected ? all.slice(-MOST_PROJECTED_NAMES) : isHost(props) ? all : leadersAndNeighbours(all, player);
  return (
    <>
      <h2>{t.race.racers(all.length)}</h2>
      <ul class="lobby">
        {shown.map(({ racer }) => (
          <li data-racer={racer.name}>
            <RacerName t={t} racer={racer} player={player} />
          </li>
        ))}
        {shown.length < all.length && <li>…</li>}
      </ul>
    </>
  );
}

/**
 * Orca ignores the board's taking focus if its last key was one for reading. Pressing this button ends that, and the
 * toolbar keeps it in focus mode until the start. It stands outside the part that polls, so that it keeps focus.
 */
export function Ready({ visit: { t } }: RaceProps): Markup {
  return (
    <div class="with-script">
      <h2 class="unseen">{t.race.readyHelp}</h2>
      <button type="button" class="wide" id="ready">
        {t.race.ready}
      </button>
      <div role="toolbar" id="waiting" hidden>
        <button type="button" class="wide idle">
          {t.race.waitingBoard}
        </button>
      </div>
    </div>
  );
}
