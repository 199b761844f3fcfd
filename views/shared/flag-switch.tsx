import type { Child } from "hono/jsx";
import type { Flag } from "../../src/play/flags.ts";
import { PostForm } from "./forms.tsx";
import type { Markup, Visit } from "./visit.ts";

/** A remembered switch. With script it flips in place; without, it posts and comes back. */
export function FlagSwitch({ visit, flag, children }: { visit: Visit; flag: Flag; children: Child }): Markup {
  return (
    <PostForm visit={visit} action="/settings" fields={{ back: visit.address }}>
      <button
        type="submit"
        class="switch"
        name="flag"
        value={flag}
        aria-pressed={visit.flags.has(flag) ? "true" : "false"}
      >
        {children}
      </button>
    </PostForm>
  );
}
