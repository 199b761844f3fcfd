import type { PuzzleSet } from "../../src/classroom/sets.ts";
import { PostForm } from "../shared/forms.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { SetFields } from "./set-fields.tsx";
import { setName } from "./words.ts";

interface SetsProps {
  visit: Visit;
  address: string;
  sets: readonly PuzzleSet[];
}

export function SetsSection({ visit, address, sets }: SetsProps): Markup {
  const words = visit.t.sets;
  return (
    <section>
      <h2>{words.heading}</h2>
      <ul class="set-list">
        {sets.map((set) => {
          const { id, hidden, puzzles } = set;
          const name = setName(visit, set);
          return (
            <li>
              <span>
                <b>{name}</b> <small>{words.summary(puzzles.length, hidden)}</small>
              </span>
              <a class="button" href={`${address}/sets/${id}`}>
                {words.correct}
                <span class="unseen">, {name}</span>
              </a>
              <PostForm visit={visit} action={`${address}/sets/${id}/visibility`}>
                <button type="submit" name="hidden" value={hidden ? "off" : "on"}>
                  {hidden ? words.show : words.hide}
                  <span class="unseen">, {name}</span>
                </button>
              </PostForm>
            </li>
          );
        })}
      </ul>
      <h3>{words.addSet}</h3>
      {/* The newest set's id makes this form differ from the one that added that set. */}
      <PostForm visit={visit} action={`${address}/sets/new`} fields={{ key: sets.at(-1)?.id }}>
        <SetFields visit={visit} fields={new URLSearchParams()} rows={3} />
        <p class="buttons">
          <button type="submit">{words.add}</button>
          <button type="submit" name="browse" value="on">
            {words.browse}
          </button>
        </p>
      </PostForm>
    </section>
  );
}
