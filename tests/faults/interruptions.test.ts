import { expect, test } from "vitest";
import { cutAtEveryWrite } from "./interruptions.ts";

// The harness throws at the first thing that is lost, doubled or half done.

test("a form that was cut short at any write can be sent again", async () => {
  expect(await cutAtEveryWrite()).toBeGreaterThan(60);
});
