import type { Game } from "../../play/game.ts";
import { hasMap, isMappable } from "../../play/journey.ts";
import type { Survey } from "../../puzzles/map.ts";
import { type SurveyJob, surveyJob } from "../../solving/jobs.ts";
import { atMost } from "../../solving/wait.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";

/** How long a page waits, so as to arrive complete. Only a very large puzzle takes this long. */
const WAIT_MS = 4000;

/** "unknown" if the puzzle has too many positions to list. */
export type Surveyed = Survey | "unknown" | "pending";

async function survey({ solver }: Services, job: SurveyJob, wait: boolean): Promise<Surveyed> {
  if (wait) await atMost(WAIT_MS, solver.ask(job));
  return solver.peek(job) ?? "pending";
}

/** A game's map, with the doors of one hall. By default that is the hall that the game has come to. */
export async function openMap(
  services: Services,
  { setup, attempt }: Game,
  { hall, wait }: { hall?: number; wait: boolean },
): Promise<ActionResult<Surveyed>> {
  if (!isMappable(setup)) return { problem: { code: "noMap" } };
  return {
    value: await survey(services, surveyJob(setup, { detail: "doors", done: attempt.position.done, hall }), wait),
  };
}

/** A review leaves out a map that would take seconds to make. */
export async function mapForReview(
  services: Services,
  { setup, attempt }: Game,
  wait: boolean,
): Promise<Survey | "pending" | undefined> {
  if (!hasMap(setup)) return undefined;
  const job = surveyJob(setup, { detail: "halls", done: attempt.position.done, lookupOnly: true });
  const found = await survey(services, job, wait);
  return found === "unknown" ? undefined : found;
}
