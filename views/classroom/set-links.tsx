import type { PuzzleSet } from "../../src/classroom/sets.ts";
import type { Markup, Visit } from "../shared/visit.ts";
import { setName } from "./words.ts";

interface SetLinksProps {
  visit: Visit;
  /** The page that shows one set at a time. */
  address: string;
  sets: PuzzleSet[];
  set?: PuzzleSet;
}

export function SetLinks({ visit, address, sets, set }: SetLinksProps): Markup {
  const words = visit.t.classroom;
  return (
    <nav class="set-links" aria-label={words.chooseSet} hidden={sets.length < 2}>
      {sets.toReversed().map((each) => (
        <>
          <a href={`${address}?set=${each.id}`} aria-current={each === set ? "true" : undefined}>
            {each.hidden ? words.hiddenSet(setName(visit, each)) : setName(visit, each)}
          </a>{" "}
        </>
      ))}
    </nav>
  );
}
