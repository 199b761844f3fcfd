import type { Child } from "hono/jsx";
import { PostForm } from "../shared/forms.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

/** For the foot of the home page and the menus, with any more links after the player's own. */
export function PlayerLinks({ visit, children }: { visit: Visit; children?: Child }): Markup {
  const { players } = visit.t;
  return (
    <PostForm visit={visit} action="/me" class="links quiet small-print">
      <a href="/me">{players.me}</a>{" "}
      <button type="submit" name="leave" value="yes">
        {players.leave}
      </button>{" "}
      {children}
    </PostForm>
  );
}

/** The address in a personal code's QR code. What follows # is not sent to the server, so no host can record it. */
export function codeLink({ origin, traced }: Visit, code: string): string {
  return `${origin}/me${traced ? "#" : "?"}code=${code}`;
}
