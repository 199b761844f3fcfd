import { test } from "vitest";
import { ENGINES } from "../support/engines.ts";
import { playDays } from "./day.ts";

/** Between them these days have every effect that a run must have. After changing the acts, others may be needed. */
const SEEDS = [11, 16, 18];

test.each(ENGINES)(
  "in a school day on %s, nobody sees or destroys what is not theirs, and no result is lost",
  (engine) => playDays(engine, SEEDS),
);
