import { html, raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Flag } from "../../src/play/flags.ts";
import { escaped } from "./markup.ts";
import type { Markup, Visit } from "./visit.ts";

// Small parts that many pages share.

interface PostFormProps {
  visit: Visit;
  action: string;
  fields?: Record<string, string | number | undefined>;
  id?: string;
  class?: string;
  children: Child;
}

export function PostForm({ visit, action, fields, id, class: classes, children }: PostFormProps): Markup {
  let start = `<form method="post" action="${escaped(action)}"${id ? ` id="${id}"` : ""}${classes ? ` class="${classes}"` : ""}>`;
  for (const [name, value] of Object.entries({ token: visit.token, ...fields })) {
    if (value !== undefined) start += `<input type="hidden" name="${name}" value="${escaped(`${value}`)}">`;
  }
  return html`${raw(start)}${children}</form>`;
}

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

/** The one live region. It stays outside what is swapped: a fragment only carries its next words. */
export function Status({ visit, children }: { visit: Visit; children: Child }): Markup {
  return visit.fragment ? (
    <p id="status" hx-swap-oob="innerHTML">
      {children}
    </p>
  ) : (
    <p id="status" role="status">
      {children}
    </p>
  );
}

/** A part that play never changes. A fragment sends only its place, and the morph leaves it alone. */
export function Unchanging({ visit, id, children }: { visit: Visit; id: string; children: () => Child }): Markup {
  return html`<div id="${id}" hx-morph-skip>${!visit.fragment && children()}</div>`;
}

interface LinkFieldProps {
  t: Catalogue;
  id: string;
  label: string;
  url: string;
  note?: string;
}

export function LinkField({ t, id, label, url, note }: LinkFieldProps): Markup {
  const box = `<label for="${id}">${escaped(label)}</label><input id="${id}" readonly value="${escaped(url)}">`;
  const copy = `<button type="button" class="copy">${escaped(t.play.copy)}</button>`;
  return raw(`<p class="field">${box}${copy}</p>${note ? `<p>${escaped(note)}</p>` : ""}`);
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

/** Why a form was refused. */
export function ProblemLine({ visit, problem }: { visit: Visit; problem?: string }): Markup {
  return (
    <div class={problem && "problem"}>
      <Status visit={visit}>{problem}</Status>
    </div>
  );
}

/** A button for what cannot be undone: it has to be uncovered first. */
export function Confirm({
  label,
  name,
  value,
  children,
}: {
  label: string;
  name: string;
  value: string;
  children: Child;
}): Markup {
  return (
    <details>
      <summary>{label}</summary>
      <button type="submit" class="primary" name={name} value={value}>
        {children}
      </button>
    </details>
  );
}

/** For a page that follows someone else: a pause switch with script, and a refresh link without. */
export function Updates({ visit }: { visit: Visit }): Markup {
  return (
    <div class="updates">
      <div class="with-script">
        <FlagSwitch visit={visit} flag="paused">
          {visit.t.play.pauseUpdates}
        </FlagSwitch>
      </div>
      <a class="button without-script" href={visit.address}>
        {visit.t.coach.refresh}
      </a>
    </div>
  );
}
