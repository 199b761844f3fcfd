import type { Child } from "hono/jsx";
import type { Markup, Visit } from "./visit.ts";

/** A part that play never changes. A fragment sends it empty, and the morph leaves the page's copy alone. */
export function Unchanging({ visit, id, children }: { visit: Visit; id: string; children: () => Child }): Markup {
  return (
    <div id={id} hx-morph-skip="">
      {!visit.fragment && children()}
    </div>
  );
}
