import { afterAll } from "vitest";
import { closeSharedSolver } from "./solver.ts";

// The next file runs in this process, and must not meet this file's cached answers or waiting searches.
afterAll(closeSharedSolver);
