import { excerpt } from "../../src/board/problem.ts";
import { filledColumns } from "../../src/classroom/roster-cells.ts";
import type { Match } from "../../src/classroom/roster-matching.ts";
import type { RosterQuestion } from "../../src/classroom/roster-reports.ts";
import { type Doubt, LAYOUTS } from "../../src/classroom/roster-ticks.ts";
import { PostForm } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import { ProblemLine } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { RosterForm, type RosterProps } from "./roster-form.tsx";

function reasonFor({ t }: Visit, doubt: Doubt): string {
  const { doubts } = t.roster;
  switch (doubt.code) {
    case "line":
      return doubts.line(doubt.line, doubt.text);
    case "longName":
    case "longNumber":
      return doubts[doubt.code](doubt.line, doubt.text, doubt.most);
    case "tooMany":
      return doubts.tooMany(doubt.most);
    default:
      return doubts[doubt.code];
  }
}

/** A paste that was not clear, as a table in which the teacher ticks the columns and the rows. */
export function RosterTablePage({
  question,
  ...form
}: RosterProps & { text: string; question: RosterQuestion }): Markup {
  const { visit, address, formKey, text } = form;
  const words = visit.t.roster;
  const reason = words.nobodyYet(reasonFor(visit, question.doubt));
  const columns = filledColumns(question.rows);
  return (
    <Layout kind="classroom" visit={visit} title={words.check} result={reason} back={address}>
      <div class="sheet roster-check">
        <h1>{words.check}</h1>
        <ProblemLine visit={visit} problem={reason} />
        <PostForm visit={visit} action={`${address}/roster`} fields={{ key: formKey, roster: text, ticked: "yes" }}>
          {question.namesakes.length > 0 && <Namesakes visit={visit} namesakes={question.namesakes} />}
          <p id="roster-how">{columns.length > 1 ? words.tickBoth : words.tickRows}</p>
          <TickTable visit={visit} question={question} columns={columns} />
          {columns.length > 1 ? (
            <fieldset>
              <legend>{words.severalColumns}</legend>
              {LAYOUTS.map((layout) => (
                <label>
                  <input type="radio" name="layout" value={layout} checked={layout === question.ticks.layout} />
                  {words.layouts[layout]}
                </label>
              ))}
            </fieldset>
          ) : (
            <input type="hidden" name="names" value={columns[0]} />
          )}
          <p class="buttons">
            <button type="submit" class="primary" id="add-ticked">
              {words.addTicked}
            </button>
          </p>
        </PostForm>
        <details>
          <summary>{words.edit}</summary>
          <RosterForm {...form} rows={10} />
        </details>
      </div>
    </Layout>
  );
}

function TickTable({
  visit,
  question,
  columns,
}: {
  visit: Visit;
  question: RosterQuestion;
  columns: number[];
}): Markup {
  const words = visit.t.roster;
  const { rows, ticks } = question;
  const cell = (cells: string[], column: number) => excerpt(cells[column] ?? "");
  return (
    <div class="roster-table">
      <table class="data" aria-describedby="roster-how">
        <thead>
          <tr>
            <th scope="col">{words.line}</th>
            {columns.map((column, i) => (
              <th scope="col">
                {words.column(i + 1)}
                {columns.length > 1 &&
                  (["names", "seats"] as const).map((kind) => (
                    <label>
                      <input
                        type="checkbox"
                        name={kind}
                        value={column}
                        checked={ticks[kind].includes(column)}
                        aria-label={words.columnTick(
                          words.holds[kind],
                          i + 1,
                          rows.flatMap(({ cells }) => cell(cells, column) || []).slice(0, 2),
                        )}
                      />
                      {words.holds[kind]}
                    </label>
                  ))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ line, cells }) => (
            <tr>
              <th scope="row">
                <label>
                  <input
                    type="checkbox"
                    name="lines"
                    value={line}
                    checked={ticks.lines.includes(line)}
                    aria-label={words.lineTick(line, excerpt(cells.filter(Boolean).join(" ")))}
                  />
                  {line}
                </label>
              </th>
              {columns.map((column) => (
                <td>{cell(cells, column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Namesakes({ visit, namesakes }: { visit: Visit; namesakes: Match[] }): Markup {
  const words = visit.t.roster;
  return (
    <fieldset aria-describedby="namesakes-note">
      <legend>{words.namesakes}</legend>
      {namesakes.map(({ entry, pupil, question }) => (
        <>
          <input type="hidden" name="asked" value={entry.place} />
          <label>
            <input type="checkbox" name="other" value={entry.place} checked={question?.isNew} />
            {pupil
              ? words.notThePupil(entry.line, entry.full, pupil.name, pupil.number)
              : words.notARepeat(entry.line, entry.full)}
          </label>
        </>
      ))}
      <p class="note" id="namesakes-note">
        {words.aboutNamesakes}
      </p>
    </fieldset>
  );
}
