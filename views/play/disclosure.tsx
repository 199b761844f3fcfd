import type { Child } from "hono/jsx";
import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

interface DisclosureProps {
  visit: Visit;
  name: keyof Visit["t"]["play"]["panels"];
  open: boolean;
  /** The id of a line that is said before the panel is opened. */
  describedBy?: string;
  unloaded?: boolean;
  children: Child;
}

/**
 * In Firefox, Enter on a heading inside a summary does not open it. So the heading stands before it, and is a link to
 * the contents, for which browsers open the panel.
 */
export function Disclosure({ visit, name, open, unloaded, describedBy, children }: DisclosureProps): Markup {
  const title = visit.t.play.panels[name];
  // A fragment can omit these two attributes, because the script keeps them when it updates the page.
  const kept = visit.fragment && !visit.dealt ? {} : { "aria-labelledby": `to-${name}`, tabindex: -1 };
  return (
    <>
      <Unchanging visit={visit} id={`to-${name}`}>
        {() => (
          <h2 class="unseen">
            <a class="opens-panel" href={`#in-${name}`} tabindex={-1}>
              {title}
            </a>
          </h2>
        )}
      </Unchanging>
      <details id={`panel-${name}`} open={open} data-unloaded={unloaded ? "" : undefined}>
        <summary class={name === "coach" ? "button" : undefined} aria-describedby={describedBy}>
          {title}
        </summary>
        {/* biome-ignore lint/a11y/useSemanticElements: these are not form fields. The name is said on arriving by the link. */}
        <div id={`in-${name}`} role="group" {...kept}>
          {children}
        </div>
      </details>
    </>
  );
}
