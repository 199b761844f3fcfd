import { exercisePath, lessonPath } from "../../src/learning/courses.ts";
import { TOUR_PATH, TOUR_STAGES, type TourStage } from "../../src/learning/tour.ts";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { Figures } from "./figures.tsx";
import { aimOf, lessonTitle, watchPath } from "./words.ts";

/** The stages of the guided tour in the order in which they are played, which is not the order of their lessons. */
export function TourPage({ visit }: { visit: Visit }): Markup {
  const words = visit.t.learn.tour;
  return (
    <Layout kind="menu" visit={visit} title={words.title}>
      <article class="sheet narrow">
        <h1 class="centred">{words.title}</h1>
        <p>{words.intro}</p>
        {TOUR_STAGES.map((stage) => (
          <StageSection visit={visit} stage={stage} />
        ))}
      </article>
    </Layout>
  );
}

function StageSection({ visit, stage: { exercise, uses } }: { visit: Visit; stage: TourStage }): Markup {
  const words = visit.t.learn;
  const aim = aimOf(visit.t, exercise);
  return (
    <section class="tour-stage">
      <h2>{aim}</h2>
      <Figures visit={visit} exercise={exercise} />
      <p>
        {words.tour.tricks}{" "}
        {uses.map((lesson, i) => (
          <>
            {i > 0 && " · "}
            <a href={lessonPath(lesson)}>{lessonTitle(visit, lesson)}</a>
          </>
        ))}
      </p>
      <p>
        <a class="button" href={watchPath(exercise)}>
          {words.watch}
          <span class="unseen"> ({aim})</span>
        </a>{" "}
        <a class="button" href={exercisePath(exercise)}>
          {words.tryIt}
          <span class="unseen"> ({aim})</span>
        </a>
      </p>
    </section>
  );
}

export function TourLink({ visit }: { visit: Visit }): Markup {
  return (
    <p>
      <a id="tour" href={TOUR_PATH}>
        {visit.t.learn.tour.link}
      </a>
    </p>
  );
}
