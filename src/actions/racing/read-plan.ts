import { LONGEST_TITLE } from "../../classroom/class.ts";
import { cleanName } from "../../classroom/names.ts";
import type { RacePlan } from "../../racing/race.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";
import { readRoundList } from "./read-rounds.ts";

/** A race's form, with its title and its rounds as they were typed. */
export type PlanRequest = Omit<RacePlan, "rounds"> & { puzzles: string };

export async function readPlan(services: Services, request: PlanRequest): Promise<ActionResult<RacePlan>> {
  const { limitMs, by, open } = request;
  const title = cleanName(request.title);
  if ([...title].length > LONGEST_TITLE) return { problem: { code: "longName", most: LONGEST_TITLE } };
  const rounds = await readRoundList(services, request.puzzles);
  return rounds.problem ? rounds : { value: { title, rounds: rounds.value, limitMs, by, open } };
}
