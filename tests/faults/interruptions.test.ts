import { afterAll, expect, test } from "vitest";
import { cleanUp } from "../support/processes.ts";
import { cutAtEveryWrite, killDuringSchoolDays } from "./interruptions.ts";

afterAll(cleanUp);

// The harnesses throw at the first thing that is lost, doubled or half done.

test("a school day survives SIGKILL", async () => expect(await killDuringSchoolDays(6)).toBeGreaterThan(30));

test("a form that was cut short at any write can be sent again", async () => {
  expect(await cutAtEveryWrite()).toBeGreaterThan(60);
});
