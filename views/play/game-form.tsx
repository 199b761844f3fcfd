import type { Child } from "hono/jsx";
import { PostForm } from "../shared/forms.tsx";
import type { Markup } from "../shared/visit.ts";
import { autofocusOf, type PlayProps } from "./play-props.ts";

/** A form that sends inputs. Each holds its own revision, since old and text browsers ignore the `form` attribute. */
export function GameForm({ visit, view, id, children }: PlayProps & { id: string; children: Child }): Markup {
  return (
    <PostForm visit={visit} action={view.address} id={id} class="plays" fields={{ rev: view.rev, key: view.key }}>
      {children}
    </PostForm>
  );
}

interface DoButtonProps extends PlayProps {
  /** Also the button's id. */
  command: string;
  label: string;
  /** A button with nothing to do keeps its focus, and says why when pressed. */
  idle?: boolean;
}

export function DoButton({ command, label, idle, ...props }: DoButtonProps): Markup {
  return (
    <button
      type="submit"
      name="do"
      value={command}
      id={command}
      class={idle ? "idle" : undefined}
      autofocus={autofocusOf(props) === command}
    >
      {label}
    </button>
  );
}
