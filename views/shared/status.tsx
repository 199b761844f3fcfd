import type { Child } from "hono/jsx";
import type { Markup, Visit } from "./visit.ts";

interface StatusProps {
  visit: Visit;
  /** The page's title says these words too. They would be heard twice, so the region is off until the script starts. */
  inTitle?: boolean;
  children: Child;
}

/** The one live region. It stays outside what is swapped: a fragment only carries its next words. */
export function Status({ visit, inTitle, children }: StatusProps): Markup {
  return visit.fragment ? (
    <p id="status" hx-swap-oob="innerHTML">
      {children}
    </p>
  ) : (
    // Not role="status", which Orca reads as just "statusbar" when it is moved onto.
    <p id="status" aria-live={inTitle ? "off" : "polite"} aria-atomic="true">
      {children}
    </p>
  );
}

/** Why a form was refused. */
export function ProblemLine({ visit, problem }: { visit: Visit; problem?: string }): Markup {
  return (
    <div class={problem && "problem"}>
      <Status visit={visit} inTitle={!!problem}>
        {problem}
      </Status>
    </div>
  );
}
