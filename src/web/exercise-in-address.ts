import { type Exercise, findExercise } from "../learning/courses.ts";
import type { Ctx } from "./context.ts";
import { Refused } from "./errors.ts";

export function exerciseInAddress(c: Ctx): Exercise {
  const exercise = findExercise(`${c.req.param("lesson")}/${c.req.param("number")}`);
  if (!exercise) throw new Refused({ code: "noPage" });
  return exercise;
}
