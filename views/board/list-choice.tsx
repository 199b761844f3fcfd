import { firstChoice, writeAnswer } from "../../src/classroom/list-choice.ts";
import type { ListEntry } from "../../src/classroom/puzzle-list.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import type { Markup, Visit } from "../shared/visit.ts";
import { OfferedBoard } from "./board-choice.tsx";

/**
 * The boards that an entry of a list could mean. They are part of the list's form, so that nothing typed is lost. They
 * are radio buttons because Enter presses a form's first button, which would choose a board unasked.
 */
export function ListChoice({ visit, entries }: { visit: Visit; entries: readonly ListEntry[] }): Markup {
  const words = visit.t.notations;
  const choice = firstChoice(entries);
  return (
    <>
      {choice && (
        <fieldset id="readings">
          <legend>{words.chooseFor(choice.entry.line)}</legend>
          {choice.boards.map((text, i) => (
            <label class="reading" data-board={text}>
              <OfferedBoard visit={visit} board={openBoard(text).board} number={i + 1} />
              <input type="radio" name="reading" value={writeAnswer(choice.entry, text)} />
            </label>
          ))}
          <p>
            <button type="submit" id="use-reading">
              {words.useChoice}
            </button>
          </p>
        </fieldset>
      )}
    </>
  );
}
