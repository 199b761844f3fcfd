import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Exercise } from "../../src/learning/courses.ts";
import type { Markup } from "../shared/visit.ts";
import { watchPath } from "./words.ts";

interface NoteProps {
  t: Catalogue;
  exercise: Exercise;
  watchable: boolean;
}

/** What the lesson teaches, beside the board. */
export function LessonNote({ t, exercise, watchable }: NoteProps): Markup {
  return (
    <>
      <p>{t.learn.lessons[exercise.lesson].idea}</p>
      {watchable && (
        <a class="button" id="watch" href={watchPath(exercise)}>
          {t.learn.watchIt}
        </a>
      )}
    </>
  );
}
