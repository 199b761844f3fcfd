import type { Child } from "hono/jsx";
import { ConnectionNotice } from "../shared/notices.tsx";
import type { Markup } from "../shared/visit.ts";

/** Holds the status at a fixed height, so that neither long words nor a lost connection ever move the board. */
export function StatusBox({ offline, children }: { offline: string; children: Child }): Markup {
  return (
    <div class="status-box">
      <ConnectionNotice>{offline}</ConnectionNotice>
      {children}
    </div>
  );
}
