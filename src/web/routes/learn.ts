import { Hono } from "hono";
import { CoursesPage } from "../../../views/learning/courses-page.tsx";
import { DemonstrationPage } from "../../../views/learning/demonstration-page.tsx";
import { TourPage } from "../../../views/learning/tour-page.tsx";
import { gamePreview } from "../../../views/play/preview.ts";
import { SharePage } from "../../../views/play/share.tsx";
import { myGames } from "../../actions/games/my-games.ts";
import { demonstrate } from "../../actions/learning/demonstrate.ts";
import { startExercise } from "../../actions/learning/start-exercise.ts";
import { exercisePath, findLesson } from "../../learning/courses.ts";
import { exerciseToDo, finishedExercises, nextInLesson } from "../../learning/progress.ts";
import type { AppEnv } from "../context.ts";
import { exerciseInAddress } from "../exercise-in-address.ts";
import { readAt } from "../game-forms.ts";
import { replyToStart } from "../game-replies.ts";
import { redirect, respond } from "../respond.ts";

export const learnRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/", async (c) => {
    const { services, actor, visit } = c.var;
    const games = await myGames(services, actor);
    return respond(c, CoursesPage({ visit, finished: finishedExercises(games), next: exerciseToDo(games) }));
  })

  .get("/tour", (c) => respond(c, TourPage({ visit: c.var.visit })))

  .get("/:lesson", async (c) => {
    const lesson = findLesson(c.req.param("lesson"));
    if (!lesson) return c.notFound();
    const finished = finishedExercises(await myGames(c.var.services, c.var.actor));
    return redirect(c, exercisePath(nextInLesson(lesson, finished)));
  })

  .on(["GET", "POST"], "/:lesson/:number", async (c) => {
    return await replyToStart(c, await startExercise(c.var.services, c.var.actor, exerciseInAddress(c)));
  })

  .get("/:lesson/:number/share", async (c) => {
    const exercise = exerciseInAddress(c);
    const { game } = await startExercise(c.var.services, c.var.actor, exercise);
    const visit = { ...c.var.visit, preview: gamePreview(c.var.visit, { game, stored: false }) };
    return respond(c, SharePage({ visit, game, back: exercisePath(exercise), par: undefined }));
  })

  .get("/:lesson/:number/watch", async (c) => {
    const exercise = exerciseInAddress(c);
    const shown = await demonstrate(c.var.services, exercise);
    return respond(c, DemonstrationPage({ ...shown, visit: c.var.visit, exercise, at: readAt(c, shown.moves.length) }));
  });
