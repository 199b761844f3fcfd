import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

test("portable queries compile, and those that only SQLite can run do not", { timeout: 60_000 }, () => {
  const { status, stdout } = spawnSync("node_modules/.bin/tsc", ["-p", "tests/store"], { encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
