import { afterAll, expect, test } from "vitest";
import { ENGINES } from "../support/engines.ts";
import { dropDatabases } from "../support/postgres.ts";
import { cutAtEveryWrite } from "./interruptions.ts";

afterAll(dropDatabases);

// The harness throws at the first thing that is lost, doubled or half done.

test.each(ENGINES)(
  "on %s, a form that is cut short at any write changes nothing, and can be sent again",
  async (engine) => {
    expect(await cutAtEveryWrite(engine)).toBeGreaterThan(120);
  },
);
