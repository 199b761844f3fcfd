import type { Seat } from "../../src/classroom/class.ts";
import { racePath } from "../../src/racing/race.ts";
import { leadersAndNeighbours } from "../../src/racing/standings.ts";
import { seatsIn } from "../../src/racing/teams.ts";
import { classTitle } from "../classroom/words.ts";
import { AddressWarning, ForOthers } from "../shared/for-others.tsx";
import { PostForm } from "../shared/forms.tsx";
import { JoinCode, SpelledCode } from "../shared/join-code.tsx";
import { LinkField } from "../shared/link-field.tsx";
import { QrCode } from "../shared/qr-code.tsx";
import { TextField } from "../shared/text-field.tsx";
import { Unchanging } from "../shared/unchanging.tsx";
import { linkToSend, type Markup, type Visit } from "../shared/visit.ts";
import { isHost, type RaceProps } from "./race-props.ts";
import { RacerName } from "./track.tsx";
import { teamName } from "./words.ts";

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
  const own = seatsIn(state.teams, seats);
  if (own.length > 0)
    return (
      <>
        {own.map((seat, i) => (
          <JoinAs
            visit={visit}
            action={action}
            seat={seat}
            id={i ? `join-race-${i}` : undefined}
            withClass={own.length > 1}
          />
        ))}
      </>
    );
  return isHost(props) ? null : (
    <p class="centred">
      {t.refusals.classOnly({})} <a href="/join">{t.players.join}</a>
    </p>
  );
}

interface JoinAsProps {
  visit: Visit;
  action: string;
  seat: Seat;
  id?: string;
  /** For someone who is a pupil in two of the race's classes. */
  withClass?: boolean;
}

export function JoinAs({ visit, action, seat, id = "join-race", withClass }: JoinAsProps): Markup {
  const { t } = visit;
  const { name, id: pupil } = seat.pupil;
  return (
    <PostForm visit={visit} action={action} fields={{ name, pupil }}>
      <button type="submit" class="primary wide" id={id}>
        {t.race.joinAs(withClass ? t.board.label(name, classTitle(visit, seat.class)) : name)}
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
              {/* Orca skips a code's spelling if other words share its line. */}
              <p class="about-code">{t.race.code}</p>
              <p class="about-code code">
                <SpelledCode code={code} hook="data-race-code" />
              </p>
              <AddressWarning visit={visit} />
              <ForOthers visit={visit}>
                <p class="about-code">{origin}/join</p>
              </ForOthers>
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
                <ForOthers visit={visit}>
                  <QrCode url={url} label={t.share.qrOf(t.race.link)} />
                </ForOthers>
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
      {state.teams.length > 1 && (
        <ul class="teams" aria-label={t.race.teams.heading}>
          {state.teams.map((team) => (
            <li>
              <bdi>{teamName(t, team)}</bdi> <b>{state.racers.filter((racer) => racer.team?.id === team.id).length}</b>
            </li>
          ))}
        </ul>
      )}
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
