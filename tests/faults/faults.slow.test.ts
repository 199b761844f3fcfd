import { afterAll, expect, test } from "vitest";
import { CAN_START_POSTGRES, POSTGRES } from "../support/needs.ts";
import { cleanUp } from "../support/processes.ts";
import { DATABASE_FAULTS } from "./database.ts";
import { failSqliteWrites, killRepeatedly } from "./harness.ts";
import { HOST_FAULTS } from "./host.ts";
import { killDuringSchoolDays } from "./interruptions.ts";

afterAll(cleanUp);

// Each harness throws at the first thing that is lost or doubled, and gives the number of requests acknowledged.

test("SIGKILL loses no acknowledged move", async () => expect(await killRepeatedly(5)).toBeGreaterThan(5));

test("a school day survives SIGKILL", async () => expect(await killDuringSchoolDays(6)).toBeGreaterThan(30));

test.each(["lock", "trigger"])("play resumes after a %s stops SQLite's writes", async (how) => {
  expect(await failSqliteWrites(how)).toBeGreaterThan(15);
});

test.skipIf(!POSTGRES || !CAN_START_POSTGRES).each(Object.keys(DATABASE_FAULTS))(
  "no move is lost when %s",
  async (what) => {
    expect(await DATABASE_FAULTS[what]()).toBeGreaterThan(15);
  },
);

test.each(Object.keys(HOST_FAULTS))("play goes on when %s", async (what) => {
  await expect(HOST_FAULTS[what]()).resolves.toBeTypeOf("string");
});
