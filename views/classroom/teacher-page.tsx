import { SWITCHES } from "../../src/classroom/class.ts";
import { weeksIn } from "../../src/classroom/club.ts";
import type { LiveTable } from "../../src/classroom/reports.ts";
import type { RosterNews } from "../../src/classroom/roster-reports.ts";
import type { Race } from "../../src/racing/race.ts";
import { ClassRaces } from "../racing/class-races.tsx";
import { AddressWarning, ForOthers } from "../shared/for-others.tsx";
import { Confirm, PostForm } from "../shared/forms.tsx";
import { SpelledCode } from "../shared/join-code.tsx";
import { LivePage } from "../shared/layout.tsx";
import { LinkField } from "../shared/link-field.tsx";
import { Updates } from "../shared/polling.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup } from "../shared/visit.ts";
import { ClassSettings, isOn, type SettingsProps } from "./class-settings.tsx";
import { ClubWeek } from "./club-week.tsx";
import { LiveProgress } from "./live-progress.tsx";
import { RememberClass } from "./remember-form.tsx";
import { RosterForm } from "./roster-form.tsx";
import { RosterAsRead, rosterResult } from "./roster-news.tsx";
import { Section } from "./section.tsx";
import { SetList } from "./set-forms.tsx";
import { classTitle, NEW_TAB } from "./words.ts";

interface TeacherProps extends SettingsProps {
  pasted?: RosterNews;
  /** A random value for the roster's form. */
  rosterKey: string;
  /** This page, with no query. */
  address: string;
  table: LiveTable;
  stamp: string;
  races: Race[];
  /** A random value for the form that changes the secret link. */
  linkKey: string;
}

function resultOf(props: TeacherProps): string | undefined {
  const { visit, did } = props;
  const words = visit.t.classroom;
  if (did === "hints" || did === "ranking" || did === "byTime" || did === "locked" || did === "picking") {
    return words.switched(words.switches[did], isOn(props, did));
  }
  return did && words.did[did];
}

/** The first screen is the lesson. Whatever is done between lessons is folded away below it. */
export function TeacherPage(props: TeacherProps): Markup {
  const { visit, address, taught, table, did, pasted } = props;
  const { t } = visit;
  const words = t.classroom;
  const result = pasted ? rosterResult(visit, pasted) : resultOf(props);
  const live = <LiveProgress visit={visit} address={address} table={table} stamp={props.stamp} />;
  // The link must be saved before anything else is done, and again when it changes.
  const linkIsNew = table.rows.length === 0 || did === "newLink";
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
        <Heading {...props} />
        <AddressWarning visit={visit} />
        {linkIsNew && <SecretLink {...props} />}
        <ClubWeek visit={visit} address={address} sets={table.sets} set={table.set} />
        <div class="table-heading">
          <h2 id="progress-heading">{words.progress}</h2>
          <Updates visit={visit} />
          <Status visit={visit} inTitle={!!result}>
            {result}
          </Status>
        </div>
        {!!pasted?.names.length && <RosterAsRead visit={visit} address={address} news={pasted} />}
        {live}
        <Section name="sets" title={t.sets.heading} open={did === "setHidden" || did === "setRemoved"}>
          <SetList visit={visit} address={address} sets={table.sets} />
        </Section>
        <Section name="pupils" title={t.glance.sections.pupils} open={!!pasted}>
          <RosterForm visit={visit} address={address} formKey={props.rosterKey} text="" rows={3} />
          <PostForm visit={visit} action={visit.address}>
            <Confirm label={words.releaseAll} name="releaseAll" value="yes">
              {words.confirmReleaseAll}
            </Confirm>
          </PostForm>
        </Section>
        <Section name="races" title={t.race.classRaces}>
          <ClassRaces visit={visit} address={address} races={props.races} />
        </Section>
        <Section name="settings" title={words.settings} open={SWITCHES.some((name) => name === did)}>
          {!linkIsNew && <SecretLink {...props} />}
          <ClassSettings {...props} />
        </Section>
      </div>
    </LivePage>
  );
}

function Heading({ visit, taught, table }: TeacherProps): Markup {
  const words = visit.t.classroom;
  const address = `/classes/${taught.code}`;
  return (
    <div class="class-heading">
      <h1>{classTitle(visit, taught)}</h1>
      <p>
        {words.code}{" "}
        <b class="code">
          <SpelledCode code={taught.code} hook="data-class-code" />
        </b>{" "}
        <ForOthers visit={visit}>
          <small>{visit.origin}/join</small>
        </ForOthers>
      </p>
      <p class="buttons">
        <a class="button primary" href={`${address}/projector`} {...NEW_TAB}>
          {words.projector}
        </a>{" "}
        {/* A club has a worksheet for each week. */}
        {!weeksIn(table.sets).some(({ set }) => set === table.set) && (
          <a class="button" href={`${address}/worksheet${table.set ? `?set=${table.set.id}` : ""}`} {...NEW_TAB}>
            {visit.t.glance.printSet}
          </a>
        )}
      </p>
    </div>
  );
}

function SecretLink({ visit, address, linkKey }: TeacherProps): Markup {
  const { t, ownOrigin, laptop } = visit;
  const words = t.classroom;
  return (
    <>
      <LinkField
        t={t}
        id="teacher-link"
        label={laptop ? words.secretLinkOnLaptop : words.secretLink}
        url={ownOrigin + address}
      />
      <RememberClass visit={visit} address={address} />
      <PostForm visit={visit} action={`${address}/link`} fields={{ key: linkKey }}>
        <Confirm label={words.newLink} name="new-link" value="yes">
          {words.confirmNewLink}
        </Confirm>
      </PostForm>
    </>
  );
}
