import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const CHROMIUM =
  process.env.CHROMIUM_PATH || onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");

export const GECKODRIVER = process.env.GECKODRIVER_PATH || onPath("geckodriver");

export const POSTGRES = process.env.TEST_DATABASE_URL;
export const PGBOUNCER = "/usr/sbin/pgbouncer";
export const CAN_START_POSTGRES = existsSync(PGBOUNCER) && existsSync("/usr/lib/postgresql");

/** What is missing from this machine, each with how to get it. */
export const MISSING = [
  !CHROMIUM && "Browser tests are skipped: install Chromium (apt install chromium), or set CHROMIUM_PATH.",
  !POSTGRES && "PostgreSQL tests are skipped: set TEST_DATABASE_URL to a server on which they may create databases.",
  !CAN_START_POSTGRES &&
    "Database faults are skipped: install PostgreSQL and PgBouncer (apt install postgresql pgbouncer).",
].filter(Boolean);
