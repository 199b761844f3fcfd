import {
  CLASS_DAYS,
  type Class,
  type ClassChange,
  isPicking,
  LESSON_MINUTES,
  SWITCHES,
} from "../../src/classroom/class.ts";
import type { LiveTable } from "../../src/classroom/reports.ts";
import type { RosterNews } from "../../src/classroom/roster-reports.ts";
import type { Race } from "../../src/racing/race.ts";
import { ClassRaces } from "../racing/class-races.tsx";
import { Confirm, PostForm } from "../shared/forms.tsx";
import { SpelledCode } from "../shared/join-code.tsx";
import { LivePage } from "../shared/layout.tsx";
import { LinkField } from "../shared/link-field.tsx";
import { Updates } from "../shared/polling.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { LiveProgress } from "./live-progress.tsx";
import { RememberClass } from "./remember-form.tsx";
import { RosterSection } from "./roster-form.tsx";
import { RosterAsRead, rosterResult } from "./roster-news.tsx";
import { SetsSection } from "./set-forms.tsx";
import { classTitle, NEW_TAB } from "./words.ts";

interface TeacherProps {
  /** What the teacher has just done. The page announces it and keeps focus there. */
  did?: ClassChange;
  pasted?: RosterNews;
  /** A random value for the roster's form. */
  rosterKey: string;
  visit: Visit;
  /** This page, with no query. */
  address: string;
  taught: Class;
  table: LiveTable;
  stamp: string;
  races: Race[];
  now: number;
  /** A random value for the form that changes the secret link. */
  linkKey: string;
}

function isOn({ taught, now }: TeacherProps, name: (typeof SWITCHES)[number]): boolean {
  return name === "picking" ? isPicking(taught, now) : taught[name];
}

function resultOf(props: TeacherProps): string | undefined {
  const { visit, did } = props;
  const words = visit.t.classroom;
  if (did === "hints" || did === "ranking" || did === "byTime" || did === "locked" || did === "picking") {
    return words.switched(words.switches[did], isOn(props, did));
  }
  return did && words.did[did];
}

export function TeacherPage(props: TeacherProps): Markup {
  const { visit, address, taught, table, did } = props;
  const { t, origin } = visit;
  const words = t.classroom;
  const result = props.pasted ? rosterResult(visit, props.pasted) : resultOf(props);
  const onRoll = did === "release" || did === "releaseAll" || did === "remove";
  const live = (
    <LiveProgress
      visit={visit}
      address={address}
      table={table}
      stamp={props.stamp}
      autofocus={onRoll && !visit.fragment}
    />
  );
  const classAddress = `/classes/${taught.code}`;
  return (
    <LivePage
      kind="liveClassroom"
      visit={visit}
      title={`${classTitle(visit, taught)} · ${words.teacherPage}`}
      result={result}
      scene="play"
      part={live}
    >
      <div class="sheet teacher">
        <h1>{classTitle(visit, taught)}</h1>
        <div class="columns">
          <div>
            <p>
              {words.code}{" "}
              <b class="code">
                <SpelledCode code={taught.code} hook="data-class-code" />
              </b>{" "}
              · {origin}/join
            </p>
            <p class="buttons">
              <a class="button primary" href={`${classAddress}/projector`} {...NEW_TAB}>
                {words.projector}
              </a>{" "}
              <a
                class="button"
                href={`${classAddress}/worksheet${table.set ? `?set=${table.set.id}` : ""}`}
                {...NEW_TAB}
              >
                {words.worksheet}
              </a>{" "}
              <a class="button" href={`${address}/term`}>
                {words.term}
              </a>{" "}
              <a class="button" href={`${address}/results.csv`}>
                {words.download}
              </a>
            </p>
          </div>
          <div>
            <LinkField t={t} id="teacher-link" label={words.secretLink} url={origin + address} />
            <RememberClass visit={visit} address={address} />
            <PostForm visit={visit} action={`${address}/link`} fields={{ key: props.linkKey }}>
              <Confirm label={words.newLink} name="new-link" value="yes">
                {words.confirmNewLink}
              </Confirm>
            </PostForm>
          </div>
        </div>
        <div class="table-heading">
          <h2 id="progress-heading">{words.progress}</h2>
          <Updates visit={visit} />
          <Status visit={visit} inTitle={!!result}>
            {result}
          </Status>
        </div>
        {!!props.pasted?.names.length && <RosterAsRead visit={visit} address={address} news={props.pasted} />}
        {live}
        <PostForm visit={visit} action={visit.address}>
          <Confirm label={words.releaseAll} name="releaseAll" value="yes">
            {words.confirmReleaseAll}
          </Confirm>
        </PostForm>
        <SetsSection visit={visit} address={address} sets={table.sets} />
        <ClassRaces visit={visit} address={address} races={props.races} />
        <RosterSection visit={visit} address={address} formKey={props.rosterKey} />
        <Settings {...props} />
      </div>
    </LivePage>
  );
}

function Settings(props: TeacherProps): Markup {
  const { visit, taught, did } = props;
  const { classroom: words, site } = visit.t;
  return (
    <>
      <h2>{words.settings}</h2>
      <PostForm visit={visit} action={visit.address}>
        {SWITCHES.map((name) => (
          <button
            type="submit"
            class="switch"
            name={name}
            autofocus={did === name}
            value={isOn(props, name) ? "off" : "on"}
            aria-pressed={isOn(props, name) ? "true" : "false"}
          >
            {words.switches[name]}
          </button>
        ))}
        <p class="note">{words.aboutPicking(LESSON_MINUTES)}</p>
        <p class="note">{words.notExamProof}</p>
        <p class="note">
          {words.expires(new Date(taught.expiresAt).toISOString().slice(0, 10), CLASS_DAYS)}{" "}
          <a href="/privacy">{site.privacy}</a>
        </p>
        <Confirm label={words.deleteClass} name="delete" value="yes">
          {words.confirmDelete}
        </Confirm>
      </PostForm>
    </>
  );
}
