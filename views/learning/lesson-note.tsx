import type { Exercise } from "../../src/learning/courses.ts";
import type { Markup, Visit } from "../shared/visit.ts";
import { Figures } from "./figures.tsx";
import { watchPath } from "./words.ts";

interface NoteProps {
  visit: Visit;
  exercise: Exercise;
  watchable: boolean;
}

/** What the lesson teaches, beside the board. */
export function LessonNote({ visit, exercise, watchable }: NoteProps): Markup {
  const { t } = visit;
  return (
    <>
      {!exercise.unprompted && <p>{t.learn.lessons[exercise.lesson].idea}</p>}
      {watchable && (
        <a class="button" id="watch" href={watchPath(exercise)}>
          {t.learn.watchIt}
        </a>
      )}
      {!exercise.unprompted && <Figures visit={visit} exercise={exercise} />}
    </>
  );
}
