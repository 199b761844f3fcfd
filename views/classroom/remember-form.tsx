import type { Class } from "../../src/classroom/class.ts";
import { PostForm } from "../shared/forms.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { classTitle } from "./words.ts";

export interface RememberedClass {
  secret: string;
  taught: Class;
}

export function RememberClass({ visit, address }: { visit: Visit; address: string }): Markup {
  const words = visit.t.sets.remember;
  return (
    <details>
      <summary>{words.offer}</summary>
      <PostForm visit={visit} action={`${address}/remember`}>
        <p class="note">{words.warning(visit.t.sets.newClass)}</p>
        <p class="buttons">
          <button type="submit" name="remember" value="on">
            {words.remember}
          </button>
          <button type="submit" name="remember" value="off">
            {words.forget}
          </button>
        </p>
      </PostForm>
    </details>
  );
}

export function RememberedClasses({ visit, classes }: { visit: Visit; classes: RememberedClass[] }): Markup {
  const words = visit.t.sets.remember;
  return (
    <PostForm visit={visit} action="/classes/new/forget">
      <h2>{words.heading}</h2>
      <ul class="set-list">
        {classes.map(({ secret, taught }) => (
          <li>
            <span>
              <a href={`/teacher/${secret}`}>{classTitle(visit, taught)}</a>
            </span>
            <button type="submit" name="forget" value={secret}>
              {words.forget}
              <span class="unseen">, {classTitle(visit, taught)}</span>
            </button>
          </li>
        ))}
      </ul>
      <h2>{words.another}</h2>
    </PostForm>
  );
}
