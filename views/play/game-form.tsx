import type { Child } from "hono/jsx";
import { PostForm } from "../shared/forms.tsx";
import type { Markup } from "../shared/visit.ts";
import type { PlayProps } from "./play-props.ts";

/** A form that sends inputs. Each holds its own revision, since old and text browsers ignore the `form` attribute. */
export function GameForm({ visit, view, id, children }: PlayProps & { id: string; children: Child }): Markup {
  return (
    <PostForm visit={visit} action={view.address} id={id} class="plays" fields={{ rev: view.rev, key: view.key }}>
      {children}
    </PostForm>
  );
}
