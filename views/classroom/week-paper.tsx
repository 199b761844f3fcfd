import type { Child } from "hono/jsx";
import type { Class } from "../../src/classroom/class.ts";
import { type ClubSet, PAPERS, type Paper } from "../../src/classroom/club.ts";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { weekTitle } from "./club-words.ts";

export interface WeekProps {
  visit: Visit;
  taught: Class;
  shown: ClubSet;
  /** The weeks to link to. Only the teacher is given them. */
  weeks?: ClubSet[];
}

/** One A4 page of a club's week. */
export function WeekPaper({
  visit,
  taught,
  shown: { week },
  weeks,
  paper,
  children,
}: WeekProps & { paper: Paper; children: Child }): Markup {
  const words = visit.t.club;
  const title = `${weekTitle(visit.t, week)} · ${words.papers[paper]}`;
  const link = (toWeek: number, toPaper: Paper, label: string) => (
    <>
      <a
        href={`/classes/${taught.code}/weeks/${toWeek}/${toPaper}`}
        aria-current={toWeek === week && toPaper === paper ? "page" : undefined}
      >
        {label}
      </a>{" "}
    </>
  );
  return (
    <Layout bare kind="week" visit={visit} title={title}>
      <div class="sheet worksheet week-paper">
        {weeks && (
          <nav class="set-links" aria-label={words.allPapers}>
            <div>{weeks.map((each) => link(each.week, paper, words.week(each.week)))}</div>
            {PAPERS.map((each) => link(week, each, words.papers[each]))}
            <span>{words.howToPrint}</span>
          </nav>
        )}
        <h1>{title}</h1>
        {children}
      </div>
    </Layout>
  );
}
