import type { Child } from "hono/jsx";
import type { Markup } from "./visit.ts";

interface TextFieldProps {
  /** Also the field's name. */
  id: string;
  label: string;
  value: string;
  /** Why the value was refused. It becomes the focused field's description, so a screen reader says it once. */
  problem?: string;
  isCode?: boolean;
  mayBeEmpty?: boolean;
  /** For styles to test the value by. A value that does not match is not wrong, so a screen reader is told as much. */
  pattern?: string;
  /** A button to put beside it. */
  children?: Child;
}

export function TextField({
  id,
  label,
  value,
  problem,
  isCode,
  mayBeEmpty,
  pattern,
  children,
}: TextFieldProps): Markup {
  const refused = problem !== undefined;
  return (
    <>
      <p class="field">
        <label for={id}>{label}</label>
        <input
          id={id}
          name={id}
          value={value}
          required={!mayBeEmpty}
          pattern={pattern}
          autocomplete="off"
          autocapitalize={isCode ? "characters" : undefined}
          spellcheck={false}
          autofocus={refused}
          aria-invalid={refused ? "true" : pattern && "false"}
          aria-describedby={refused ? "status" : undefined}
        />
        {children}
      </p>
      {refused && (
        <p id="status" class="problem">
          {problem}
        </p>
      )}
    </>
  );
}
