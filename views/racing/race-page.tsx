import type { Child } from "hono/jsx";
import { playsAs } from "../../src/classroom/class.ts";
import { endOf, type Heat, isUnderWay } from "../../src/racing/heat.ts";
import { RACE_DAYS, racePath } from "../../src/racing/race.ts";
import { finishedCount, raceTotals } from "../../src/racing/standings.ts";
import { timeLeftText } from "../../src/racing/time-left.ts";
import { FlagSwitch } from "../shared/flag-switch.tsx";
import { PostForm } from "../shared/forms.tsx";
import { LivePage } from "../shared/layout.tsx";
import { Poll } from "../shared/polling.tsx";
import { Status } from "../shared/status.tsx";
import { type Markup, type Reload, withQuery } from "../shared/visit.ts";
import { EndRound } from "./end-round.tsx";
import { hostPagePath } from "./host-page.tsx";
import { HostRounds } from "./host-rounds.tsx";
import { Invitation, JoinForm, type Joining, Lobby, Ready } from "./lobby.tsx";
import { HallLine, StillPlaying } from "./projector.tsx";
import { isHost, ownRacer, type RaceProps, rowsShown } from "./race-props.ts";
import { ResultLinks, Results } from "./results.tsx";
import { Track } from "./track.tsx";
import { raceTitle, resultWords, roundTitle, rulesWords, startingHeadway } from "./words.ts";

interface RacePageProps extends RaceProps {
  stamp: string;
  /** What a poll has to announce. */
  news: string;
  joining?: Joining;
  /** When a page that reloads itself was first opened. */
  waitingSince: number;
}

/** Without script, a waiting page reloads this often. It must be shorter than the delay allowed for a late start. */
export const RELOAD_SECONDS = 3;
/** It stops once nothing has happened for this long. Its Refresh link starts it again. */
const LONGEST_WAIT_MS = 20 * 60_000;

/** The race, in whatever phase, for its host, its racers and anyone else. */
export function RacePage(props: RacePageProps): Markup {
  const { visit, state, projected, stamp, news, joining } = props;
  const { t } = visit;
  const racer = ownRacer(props);
  const result = visit.fragment ? news : (joining?.problem ?? greeting(props));
  const status = (
    <Status visit={visit} inTitle={!!result}>
      {result}
    </Status>
  );
  // The host may correct the title while racers wait, so the lobby's polls carry it.
  const heading = (
    <h1 id="race-title" hx-swap-oob={visit.fragment ? "innerHTML" : undefined}>
      <bdi>{raceTitle(t, state.race)}</bdi>
    </h1>
  );
  const live = (
    <div id="race" data-phase={state.phase} data-live="">
      {state.phase !== "finished" && <Poll address={visit.address} target="#race" stamp={stamp} />}
      {projected && state.heat && <HallLine {...props} />}
      <Current {...props} />
      {projected && <HostBar {...props} />}
    </div>
  );
  const mayJoin = !racer && !projected && state.phase !== "finished";
  // A host who races has just pressed Start, which does as well as Ready.
  const waits = racer && !projected && !isHost(props) && state.phase !== "finished";
  return (
    <LivePage
      kind="race"
      bare={projected}
      visit={visit}
      title={raceTitle(t, state.race)}
      result={result}
      part={
        <>
          {live}
          {!state.heat && heading}
        </>
      }
      status={status}
      reload={mayJoin ? undefined : reloadOf(props)}
    >
      <div class={projected ? "sheet race projector" : "sheet race"}>
        {heading}
        <div class={joining?.problem ? "problem" : "unseen"}>{status}</div>
        {mayJoin && <JoinForm {...props} />}
        {waits && <Ready {...props} />}
        {live}
        <Footnotes {...props} />
      </div>
    </LivePage>
  );
}

/** A page that someone may be typing in, or reading at leisure, never reloads. */
function reloadOf(props: RacePageProps): Reload | undefined {
  const { visit, state, waitingSince } = props;
  const { phase, heat, now, racers } = state;
  const lastEvent = Math.max(waitingSince, heat ? endOf(heat) : 0, ...racers.map(({ joinedAt }) => joinedAt));
  if (now - lastEvent > LONGEST_WAIT_MS) return undefined;
  if (visit.flags.has("paused") || phase === "finished") return undefined;
  if (phase === "results" && isHost(props)) return undefined;
  const seconds = heat && phase === "countdown" ? Math.ceil((heat.startsAt - now) / 1000) : RELOAD_SECONDS;
  return { seconds, address: withQuery(visit.address, "since", waitingSince) };
}

function greeting(props: RaceProps): string | undefined {
  const { visit, state } = props;
  const { race: words, site } = visit.t;
  const racer = ownRacer(props);
  if (!state.heat) return racer && words.joinedAs(racer.name);
  if (isUnderWay(state.phase)) return state.phase === "countdown" ? words.getReady : undefined;
  return site.join([words.over, ...ownResult(props)]);
}

/** The visitor's place in the round that is over, and overall. It is empty for someone who was not in that round. */
function ownResult({ visit: { t }, state, standings, results, player }: RaceProps): string[] {
  const own = standings.find(({ racer }) => playsAs(racer, player));
  if (!own) return [];
  const { place, yourResult, noPlace, overall } = t.race;
  const total = raceTotals(state.race.by, results).find(({ racer }) => racer.id === own.racer.id);
  const inRound = own.rank ? yourResult(place(own.rank), resultWords(t, own)) : noPlace;
  return results.length > 1 && total?.rank ? [inRound, overall(place(total.rank))] : [inRound];
}

function Current(props: RaceProps): Markup {
  const { visit, state } = props;
  const { heat, phase, race } = state;
  if (!heat) {
    return (
      <>
        <p class="centred">{rulesWords(visit.t, race)}</p>
        {/* On a phone, the names of those who have joined must be in view beside Start. */}
        {!props.projected && <Lobby {...props} />}
        {!props.projected && race.classId !== null && isHost(props) && (
          <p>
            <a class="button wide" href={`${racePath(race)}/projector`}>
              {visit.t.classroom.projector}
            </a>
          </p>
        )}
        {!props.projected && <NextStep {...props} />}
        <Invitation {...props} />
        {props.projected ? <Lobby {...props} /> : isHost(props) && <HostRounds {...props} />}
      </>
    );
  }
  if (isUnderWay(phase)) return <UnderWay {...props} heat={heat} />;
  const own = props.projected ? [] : ownResult(props);
  return (
    <>
      {own.length > 0 && (
        // The status has the same words, for a screen reader.
        <p id="own-result" class="in-view" aria-hidden="true">
          {visit.t.site.join(own)}
        </p>
      )}
      <Results {...props}>{!props.projected && <NextStep {...props} />}</Results>
    </>
  );
}

function UnderWay(props: RaceProps & { heat: Heat }): Markup {
  const { visit, state, heat, standings, player, projected } = props;
  const { t } = visit;
  const { race, phase, now } = state;
  return (
    <>
      <h2 class="centred">{roundTitle(t, race, heat.round)}</h2>
      {phase === "countdown" ? (
        <p class="countdown">
          {t.race.getReady} <b>{Math.ceil((heat.startsAt - now) / 1000)}</b>
        </p>
      ) : (
        <>
          <p class="in-view">
            {t.race.timeLeft} {timeLeftText(endOf(heat) - now)} ·{" "}
            {t.race.finishedOf(finishedCount(standings), standings.length)}
          </p>
          {isHost(props) && !projected && <Stop {...props} />}
          <div class="running">
            <Track
              t={t}
              most={startingHeadway(race, heat.round)?.most}
              standings={rowsShown(props, standings)}
              player={player}
            />
            {projected && <StillPlaying {...props} />}
          </div>
        </>
      )}
    </>
  );
}

function Stop({ visit, state, heat, projected }: RaceProps & { heat: Heat }): Markup {
  return (
    <>
      <div class="with-script">
        <EndRound visit={visit} heat={heat} action={visit.address} />
      </div>
      {/* Without script this page reloads, which would close the question before it is answered. */}
      <p class="without-script">
        <a href={hostPagePath(state.race, projected)}>{visit.t.race.endRound}</a>
      </p>
    </>
  );
}

/** On the projector, all that the host does stays at the foot of the screen, however many are racing. */
function HostBar(props: RaceProps): Markup | null {
  const { t } = props.visit;
  const { race, heat, phase } = props.state;
  const address = racePath(race);
  if (!isHost(props)) return isUnderWay(phase) ? null : <NextStep {...props} />;
  return (
    <div id="host-bar">
      {!isUnderWay(phase) && <NextStep {...props} />}
      {heat && phase === "running" && <Stop {...props} heat={heat} />}
      {phase === "lobby" && <a href={`${address}/edit?from=projector`}>{t.race.change}</a>}
      {phase === "results" && <a href={address}>{t.race.seeResults}</a>}
      {phase === "finished" ? <ResultLinks {...props} /> : <a href={hostPagePath(race, true)}>{t.race.manage}</a>}
    </div>
  );
}

/** The one thing to do next, if it is the visitor's to do. */
function NextStep(props: RaceProps): Markup | null {
  const { visit, state } = props;
  const { race: words } = visit.t;
  const { race, phase, heat } = state;
  const [host, racer] = [isHost(props), ownRacer(props)];
  // A host who has typed a name means to race, so Start sends that form.
  const withName = host &&
    !racer &&
    !props.projected &&
    race.classId === null &&
    phase !== "finished" && { form: "joining", formnovalidate: true };
  const button = (name: string, value: number, label: Child) => (
    <PostForm visit={visit} action={visit.address}>
      <button type="submit" class="primary wide" id={name} name={name} value={value} {...withName}>
        {label}
      </button>
    </PostForm>
  );
  if (phase === "finished") {
    if (!host && !racer) return null;
    // A finished race's page does not update itself, so nobody is told of a rematch until they ask.
    if (!host && race.classId !== null && !race.rematch) {
      return (
        <p class="centred">
          <a href={visit.address}>{words.lookForRematch}</a>
        </p>
      );
    }
    return (
      <>
        <p class="centred">{race.rematch ? words.rematchReady : words.aboutRematch}</p>
        {button("rematch", 1, words.rematch)}
      </>
    );
  }
  const next = (heat?.round ?? -1) + 2;
  if (host) return button("start", next, heat ? words.startRound(next) : words.start);
  return racer ? (
    <p class="centred">
      <b>{words.waitForHost}</b>
    </p>
  ) : null;
}

function Footnotes(props: RaceProps): Markup {
  const { visit, state, projected } = props;
  const { t } = visit;
  const address = racePath(state.race);
  return (
    <>
      <div class="race-links updates">
        {state.phase !== "finished" && (
          <FlagSwitch visit={visit} flag="paused">
            {t.play.pauseUpdates}
          </FlagSwitch>
        )}
        <a class="without-script" href={visit.address}>
          {t.coach.refresh}
        </a>
        {isHost(props) && !projected && <a href={`${address}/racers`}>{t.race.manage}</a>}
        {!projected && <a href={`${address}/projector`}>{t.classroom.projector}</a>}
        {!projected && ownRacer(props) && <a href="/me/leave">{t.race.notMe}</a>}
      </div>
      {!projected && <p class="note">{state.race.classId ? t.race.keptWithClass : t.race.expires(RACE_DAYS)}</p>}
    </>
  );
}
