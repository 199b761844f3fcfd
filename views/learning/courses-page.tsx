import { COURSES, type Course, type Exercise, exercisePath, type Lesson } from "../../src/learning/courses.ts";
import { nextInLesson } from "../../src/learning/progress.ts";
import { openBoard, PUZZLES } from "../../src/puzzles/registry/puzzles.ts";
import { BoardPicture } from "../board/tray.tsx";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { lessonTitle, watchPath } from "./words.ts";

interface CoursesProps {
  visit: Visit;
  finished: ReadonlySet<string>;
  /** Undefined when every exercise is done. */
  next?: Exercise;
}

export function CoursesPage(props: CoursesProps): Markup {
  const { visit, finished, next } = props;
  const words = visit.t.learn;
  return (
    <Layout kind="menu" visit={visit} title={words.title}>
      <div class="masthead">
        <h1>{words.title}</h1>
        <p>{next ? words.intro : words.allDone}</p>
        {next && (
          <p>
            <a class="button primary" id="next" href={exercisePath(next)}>
              {finished.size > 0 ? words.carryOn(lessonTitle(visit, next.lesson)) : words.start}
            </a>
          </p>
        )}
      </div>
      <div class="courses">
        {COURSES.map((course) => (
          <CourseList {...props} course={course} />
        ))}
      </div>
    </Layout>
  );
}

function CourseList({ course, ...props }: CoursesProps & { course: Course }): Markup {
  const { t } = props.visit;
  const done = course.lessons.filter(({ exercises }) => exercises.every(({ id }) => props.finished.has(id)));
  return (
    <section class="course" id={course.puzzle}>
      <div class="course-head">
        <div aria-hidden="true">
          <BoardPicture t={t} {...openBoard(PUZZLES[course.puzzle].showpiece)} />
        </div>
        <div class="course-name">
          <h2>{t.puzzles[course.puzzle].title}</h2>
          <p>{t.learn.lessonsDone(done.length, course.lessons.length)}</p>
        </div>
      </div>
      <ol>
        {course.lessons.map((lesson) => (
          <LessonRow {...props} lesson={lesson} />
        ))}
      </ol>
    </section>
  );
}

function LessonRow({ visit, finished, next, lesson }: CoursesProps & { lesson: Lesson }): Markup {
  const words = visit.t.learn;
  const title = lessonTitle(visit, lesson.id);
  const exercise = nextInLesson(lesson, finished);
  const done = lesson.exercises.map(({ id }) => finished.has(id));
  return (
    <li class={done.every(Boolean) ? "finished" : undefined}>
      <a
        data-lesson={lesson.id}
        href={exercisePath(exercise)}
        aria-current={next?.lesson === lesson.id ? "step" : undefined}
      >
        <b>{title}</b>{" "}
        <span class="dots" role="img" aria-label={words.exercisesDone(done.filter(Boolean).length, done.length)}>
          {done.map((won) => (won ? "●" : "○")).join("")}
        </span>
      </a>
      <a class="watch" href={watchPath(exercise)}>
        {words.watch}
        <span class="unseen"> ({title})</span>
      </a>
    </li>
  );
}
