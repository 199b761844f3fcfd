import { execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MISSING } from "./needs.ts";

export default function setup() {
  if (!("Deno" in globalThis)) throw new Error('The tests run on Deno, since SQLite crashes Node 20: use "npm test".');
  if (MISSING.length && process.env.NO_SKIPS) throw new Error(`NO_SKIPS is set. ${MISSING.join(" ")}`);
  for (const sentence of MISSING) console.warn(sentence);
  execSync("npm run -s build", { stdio: "inherit" });
  // The folder is new for each run, so that no test is served a table that older code built.
  const tables = mkdtempSync(join(tmpdir(), "huarongdao-tables-"));
  process.env.TEST_TABLES_DIR = tables;
  return () => rmSync(tables, { recursive: true, force: true });
}
