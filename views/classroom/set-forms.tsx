import type { PuzzleSet } from "../../src/classroom/sets.ts";
import { PostForm } from "../shared/forms.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { TypedList } from "./puzzle-picker.tsx";
import { SetTitle } from "./set-fields.tsx";
import { setName } from "./words.ts";

interface SetsProps {
  visit: Visit;
  address: string;
  sets: readonly PuzzleSet[];
}

export function SetList({ visit, address, sets }: SetsProps): Markup {
  const words = visit.t.sets;
  return (
    <>
      <p>
        <a class="button primary" href={`${address}/sets/new`}>
          {words.addSet}
        </a>
      </p>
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
      {/* The newest set's id makes this form differ from the one that added that set. */}
      <PostForm visit={visit} action={`${address}/sets/new`} fields={{ key: sets.at(-1)?.id }}>
        <TypedList visit={visit} list="" help={words.examples} label={words.addByTyping}>
          <SetTitle visit={visit} title="" />
          <button type="submit">{words.add}</button>
        </TypedList>
      </PostForm>
    </>
  );
}
