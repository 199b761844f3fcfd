import type { ClassChange } from "../../src/classroom/class.ts";
import { SWITCHES } from "../../src/classroom/class.ts";
import type { ClassWithPuzzles } from "../../src/classroom/progress.ts";
import { type PupilRow, ranking } from "../../src/classroom/progress.ts";
import { Confirm, PostForm } from "../shared/forms.tsx";
import { LivePage } from "../shared/layout.tsx";
import { LinkField } from "../shared/link-field.tsx";
import { Poll, Updates } from "../shared/polling.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { ProgressTable } from "./progress-table.tsx";
import { RankList } from "./rank-list.tsx";
import { classTitle } from "./words.ts";

interface TeacherProps {
  /** What the teacher has just done, which is said, and keeps focus. */
  did?: ClassChange;
  visit: Visit;
  shown: ClassWithPuzzles;
  rows: PupilRow[];
  stamp: string;
}

export function TeacherPage({ visit, shown, rows, stamp, did }: TeacherProps): Markup {
  const { t, origin, address } = visit;
  const words = t.classroom;
  const stuck = rows
    .filter(({ standings }) => standings.some((standing) => standing?.stuck))
    .map(({ pupil }) => pupil.name);
  const onRoll = did === "release" || did === "remove";
  const result = onRoll ? words.did[did] : did && words.switched(words.switches[did], shown[did]);
  const live = (
    <div id="progress">
      <Poll address={visit.address} target="#progress" stamp={stamp} />
      <p>
        {words.joined(rows.length)} {stuck.length > 0 && <b class="stuck">{words.mayBeStuck(stuck)}</b>}
      </p>
      <ProgressTable visit={visit} shown={shown} rows={rows} autofocus={onRoll && !visit.fragment} />
      {shown.ranking && <RankList t={t} ranks={ranking(shown, rows)} />}
    </div>
  );
  // A tab of its own, so that Back on the projector can never lead to this page.
  const elsewhere = (page: "projector" | "worksheet") => (
    <a
      class={page === "projector" ? "button primary" : "button"}
      href={`/classes/${shown.code}/${page}`}
      target="_blank"
      rel="noopener noreferrer"
    >
      {words[page]}
    </a>
  );
  return (
    <LivePage
      kind="liveClassroom"
      visit={visit}
      title={`${classTitle(visit, shown)} · ${words.teacherPage}`}
      result={result}
      scene="play"
      back="/"
      part={live}
    >
      <div class="sheet">
        <h1>{classTitle(visit, shown)}</h1>
        <div class="columns">
          <div>
            <p>
              {words.code}{" "}
              <b class="code" data-class-code={shown.code}>
                {shown.code}
              </b>{" "}
              · {origin}/join
            </p>
            <p class="buttons">
              {elsewhere("projector")} {elsewhere("worksheet")}{" "}
              <a class="button" href={`${address}/results.csv`}>
                {words.download}
              </a>
            </p>
          </div>
          <div>
            <LinkField t={t} id="teacher-link" label={words.secretLink} url={origin + address} />
          </div>
        </div>
        <h2 id="progress-heading">{words.progress}</h2>
        <Status visit={visit}>{result}</Status>
        <Updates visit={visit} />
        {live}
        <h2>{words.settings}</h2>
        <PostForm visit={visit} action={address}>
          {SWITCHES.map((name) => (
            <button
              type="submit"
              class="switch"
              name={name}
              autofocus={did === name}
              value={shown[name] ? "off" : "on"}
              aria-pressed={shown[name] ? "true" : "false"}
            >
              {words.switches[name]}
            </button>
          ))}
          <p class="note">
            {words.expires(new Date(shown.expiresAt).toISOString().slice(0, 10))}{" "}
            <a href="/privacy">{t.site.privacy}</a>
          </p>
          <Confirm label={words.deleteClass} name="delete" value="yes">
            {words.confirmDelete}
          </Confirm>
        </PostForm>
      </div>
    </LivePage>
  );
}
