import type { Child } from "hono/jsx";
import type { Markup, Visit } from "./visit.ts";

interface PostFormProps {
  visit: Visit;
  action: string;
  fields?: Record<string, string | number | undefined>;
  id?: string;
  class?: string;
  /** Whether htmx sends the form. An ancestor says where the reply goes. */
  inPlace?: boolean;
  /** Whether its reply may rightly take some seconds. */
  slow?: boolean;
  children: Child;
}

export function PostForm({
  visit,
  action,
  fields,
  id,
  class: classes,
  inPlace,
  slow,
  children,
}: PostFormProps): Markup {
  const hidden = Object.entries({ token: visit.token, ...fields }).filter(([, value]) => value !== undefined);
  return (
    <form
      method="post"
      action={action}
      id={id}
      class={classes}
      hx-post={inPlace ? action : undefined}
      data-slow={slow ? "" : undefined}
    >
      {hidden.map(([name, value]) => (
        <input type="hidden" name={name} value={value} />
      ))}
      {children}
    </form>
  );
}

interface TextAreaProps {
  id: string;
  name: string;
  rows: number;
  describedBy: string;
  text: string;
  autofocus?: boolean;
}

export function TextArea({ text, describedBy, ...rest }: TextAreaProps): Markup {
  // A parser drops the line break that opens a textarea, which would shift the line numbers in a message.
  return (
    <textarea {...rest} aria-describedby={describedBy} spellcheck={false} autocapitalize="off">
      {/^[\r\n]/.test(text) ? `\n${text}` : text}
    </textarea>
  );
}

interface ConfirmProps {
  label: string;
  name: string;
  value: string;
  children: Child;
}

/** A button for an action that cannot be undone. It is hidden until the player opens the section around it. */
export function Confirm({ label, name, value, children }: ConfirmProps): Markup {
  return (
    <details>
      <summary>{label}</summary>
      <button type="submit" class="primary" name={name} value={value}>
        {children}
      </button>
    </details>
  );
}
