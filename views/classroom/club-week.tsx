import { PAPERS, weeksIn, weekToOpen } from "../../src/classroom/club.ts";
import type { PuzzleSet } from "../../src/classroom/sets.ts";
import { PostForm } from "../shared/forms.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { NEW_TAB } from "./words.ts";

interface ClubWeekProps {
  visit: Visit;
  /** The teacher's page. */
  address: string;
  sets: readonly PuzzleSet[];
  /** The set on show. */
  set?: PuzzleSet;
}

/** A club's line on the teacher's page. While a set of the teacher's own is on show, it is about the latest open week. */
export function ClubWeek({ visit, address, sets, set }: ClubWeekProps): Markup | null {
  const words = visit.t.club;
  const weeks = weeksIn(sets);
  if (weeks.length === 0) return null;
  const { week } =
    weeks.find((each) => each.set.id === set?.id) ?? weeks.findLast((each) => !each.set.hidden) ?? weeks[0];
  const next = weekToOpen(weeks);
  return (
    <div class="buttons club-week">
      {PAPERS.map((paper) => (
        <a class="button" href={`${address}/weeks/${week}/${paper}`} {...NEW_TAB}>
          {paper === "plan" ? words.planOf(week) : words.papers[paper]}
        </a>
      ))}
      {next && (
        <PostForm visit={visit} action={`${address}/weeks/${next.week}/open`}>
          <button type="submit" class="wide" name="open-week" value={next.week}>
            {words.open(next.week)}
          </button>
        </PostForm>
      )}
    </div>
  );
}
