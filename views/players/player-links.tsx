import { PostForm } from "../shared/forms.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

/** For the home page and the menus. */
export function PlayerLinks({ visit }: { visit: Visit }): Markup {
  const { players } = visit.t;
  return (
    <PostForm visit={visit} action="/me" class="links">
      <a class="button" href="/me">
        {players.me}
      </a>{" "}
      <button type="submit" name="leave" value="yes">
        {players.leave}
      </button>
    </PostForm>
  );
}
