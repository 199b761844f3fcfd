import { PostForm } from "./forms.tsx";
import { TextField } from "./text-field.tsx";
import type { Markup, Visit } from "./visit.ts";

/** Takes a class's, a race's or a personal code. If the code needs a name, the next page asks for it. */
export function CodeBox({ visit }: { visit: Visit }): Markup {
  const words = visit.t.joining;
  return (
    <PostForm visit={visit} action="/join" class="code-box">
      <TextField id="code" label={words.anyCode} value="" isCode>
        <button type="submit">{words.go}</button>
      </TextField>
    </PostForm>
  );
}
