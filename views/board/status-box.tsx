import type { Child } from "hono/jsx";
import type { Markup } from "../shared/visit.ts";

/** Holds the status at a fixed height, so that long words never move the board. */
export function StatusBox({ children }: { children: Child }): Markup {
  return <div class="status-box">{children}</div>;
}
