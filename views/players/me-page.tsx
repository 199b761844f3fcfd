import type { LostSeat } from "../../src/classroom/class.ts";
import { recordsOf } from "../../src/play/records.ts";
import { allSeries } from "../../src/play/solves.ts";
import type { GameSummary } from "../../src/play/summary.ts";
import { classTitle } from "../classroom/words.ts";
import { Confirm, PostForm } from "../shared/forms.tsx";
import { SpelledCode } from "../shared/join-code.tsx";
import { Layout } from "../shared/layout.tsx";
import { QrCode } from "../shared/qr-code.tsx";
import { Status } from "../shared/status.tsx";
import { TextField } from "../shared/text-field.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { codeLink } from "./code-link.ts";
import { asideWords, GamesPutAside, GamesUnderWay } from "./games-under-way.tsx";
import { Achievements } from "./progress-summary.tsx";
import { Records } from "./records.tsx";
import { LatestSolves, type SolvesProps } from "./solves.tsx";

export const ME_RESULTS = ["signedIn", "leftBehind", "madeCode", "replacedCode", "erased"] as const;

export interface MeProps extends SolvesProps {
  games: GameSummary[];
  /** The game that has just been put aside. */
  aside?: GameSummary;
  streak: number;
  /** The personal code, once the player has one. */
  code?: string;
  /** Why the card that was just used leads to no class. */
  lost?: LostSeat;
  /** Whether the player holds a seat by name, and so cannot erase its work. */
  byName: boolean;
  /** Whether nothing is stored of the player, so that there is nothing to sign out of or erase. */
  isNew: boolean;
  did?: (typeof ME_RESULTS)[number];
  /** A code that was refused, and why. */
  typed?: string;
  problem?: string;
}

export function MePage({
  visit,
  games,
  aside,
  streak,
  code,
  lost,
  byName,
  isNew,
  did,
  typed,
  problem,
  timeZone,
}: MeProps): Markup {
  const { t, seats } = visit;
  const words = t.players;
  const result = did
    ? t.site.join([words.did[did], ...(lost ? [words.lostSeat[lost]] : [])])
    : aside && asideWords(visit, aside);
  const classes = seats.length > 0 && (
    <section>
      <h2>{words.myClasses}</h2>
      <p class="buttons">
        {seats.map((seat, i) => (
          <a class={i === 0 ? "button primary" : "button"} href={`/classes/${seat.class.code}`}>
            {classTitle(visit, seat.class)} · <bdi>{seat.pupil.name}</bdi>
          </a>
        ))}
      </p>
      {byName && <p class="note">{words.byName}</p>}
    </section>
  );
  // A pupil who has just used their card wants their class.
  const cameByCard = did === "signedIn";
  const records = recordsOf(games);
  return (
    <Layout kind="menu" visit={visit} title={words.me} result={result}>
      <div class="sheet narrow">
        <PostForm visit={visit} action="/me" class="me-heading">
          <h1>{words.me}</h1>
          {!isNew && (
            <button type="submit" name="leave" value="yes">
              {words.leave}
            </button>
          )}
        </PostForm>
        {result && (
          <Status visit={visit} inTitle>
            {result}
          </Status>
        )}
        {cameByCard && classes}
        <Achievements t={t} games={games} streak={streak} />
        <GamesUnderWay visit={visit} games={games} onOwnPage />
        <GamesPutAside visit={visit} games={games} />
        {!cameByCard && classes}
        {records.length > 0 && <Records t={t} records={records} />}
        <LatestSolves visit={visit} timeZone={timeZone} all={allSeries(games)} />
        <PersonalCode visit={visit} code={code} focus={did === "madeCode" || did === "replacedCode"} />
        <SignInForm visit={visit} typed={typed} problem={problem} />
        {!isNew && (
          <PostForm visit={visit} action="/me">
            <Confirm label={words.erase} name="erase" value="yes">
              {byName ? words.confirmEraseOwn : words.confirmErase}
            </Confirm>
          </PostForm>
        )}
      </div>
    </Layout>
  );
}

function PersonalCode({ visit, code, focus }: { visit: Visit; code?: string; focus: boolean }): Markup {
  const { t } = visit;
  const words = t.players;
  return (
    <PostForm visit={visit} action="/me">
      {/* Focus on the code itself would have it said twice: for the focus, and as the page is read. */}
      <h2 tabindex={-1} autofocus={focus}>
        {words.myCode}
      </h2>
      {code ? (
        <>
          <div class="codes">
            <div>
              <p class="personal-code">
                <SpelledCode hook="data-player-code" code={code} shown={code.replace(/(.{4})(?=.)/g, "$1 ")} />
              </p>
              <p>{words.keepCode}</p>
            </div>
            <div class="personal-qr">
              <QrCode url={codeLink(visit, code)} label={t.share.qrOf(words.myCode)} />
            </div>
          </div>
          <Confirm label={words.replace} name="replace-code" value="yes">
            {words.confirmReplace}
          </Confirm>
        </>
      ) : (
        <>
          <p>{visit.laptop ? visit.t.laptop.codeHelp : words.codeHelp}</p>
          <button type="submit" class="primary wide" name="make-code" value="yes">
            {words.makeCode}
          </button>
        </>
      )}
    </PostForm>
  );
}

function SignInForm({ visit, typed, problem }: Pick<MeProps, "visit" | "typed" | "problem">): Markup {
  const words = visit.t.players;
  return (
    <PostForm visit={visit} action="/me">
      <h2>{words.haveCode}</h2>
      <TextField id="player-code" label={visit.t.joining.anyCode} value={typed ?? ""} problem={problem} isCode>
        <button type="submit">{visit.t.joining.go}</button>
      </TextField>
    </PostForm>
  );
}
