import { test } from "vitest";
import { ENGINES } from "../support/engines.ts";
import { playDays } from "./day.ts";

const SEEDS = Array.from({ length: 12 }, (_, i) => 7 + i);

test.each(ENGINES)("many more school days on %s agree with the model", (engine) => playDays(engine, SEEDS), 600_000);
