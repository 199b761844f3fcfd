import type { Child } from "hono/jsx";
import type { Markup, Visit } from "./visit.ts";

interface UnchangingProps {
  visit: Visit;
  id: string;
  /** Whether to send the part empty. By default it is empty in every fragment except a new deal's. */
  omit?: boolean;
  children: () => Child;
}

/** A part that play never changes. A fragment sends it empty, and the morph leaves the page's copy alone. */
export function Unchanging({ visit, id, omit = visit.fragment && !visit.dealt, children }: UnchangingProps): Markup {
  return (
    <div id={id} hx-morph-skip="">
      {!omit && children()}
    </div>
  );
}
