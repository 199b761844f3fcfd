import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { homedir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { isTimeZone } from "../actions/daily/time-zones.ts";
import { createSigner, type Signer } from "../actions/signing.ts";
import { CATALOGUES, negotiate } from "../i18n/languages.ts";
import { ownAddress, ownOrigin } from "../server/addresses.ts";
import { backupZip } from "../server/backup-zip.ts";
import { type Config, readConfig } from "../server/config.ts";
import { freePort } from "../server/free-port.ts";
import { serve } from "../server/serve.ts";
import { cookieSecret } from "../server/storage.ts";
import { runningMark, startKey } from "../web/at-computer.ts";
import { openBrowser } from "./open-browser.ts";

/** It is not in Documents, which OneDrive and iCloud may copy or take away while the database is open. */
const HOME_FOLDER = "Huarongdao data";
/** In the data folder. It holds the origin of the last start, where a second start looks for the first. */
const ORIGIN_FILE = "last-address";
const ANSWER_WAIT_MS = 3000;
const TURN_WAIT_MS = 10_000;
const RETRY_MS = 200;

/** Serves the room's network, unless that is being done already, and opens the start page. */
export async function serveClass({ home }: { home?: boolean }): Promise<void> {
  const { locale, timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const { env } = process;
  const config = readConfig({
    ...env,
    HOST: env.HOST || "0.0.0.0",
    DATA_DIR: env.DATA_DIR || (home ? join(homedir(), HOME_FOLDER) : undefined),
    // The start page promises that everything is in the data folder.
    DATABASE_URL: undefined,
  });
  if (isTimeZone(timeZone)) config.timeZone ??= timeZone;
  const secret = cookieSecret(config);
  const signer = createSigner(secret);

  const { origin, isNew } = await inTurn(config.dataDir, () => findOrStart(config, secret, signer));
  const startPage = `${origin}/start/${startKey(signer)}`;
  const words = CATALOGUES[negotiate(locale)].laptop.window;
  console.log([isNew ? words.running : words.alreadyRunning, words.openThis, startPage].join("\n"));
  openBrowser(startPage);
}

async function findOrStart(
  config: Config,
  secret: string,
  signer: Signer,
): Promise<{ origin: string; isNew: boolean }> {
  const { dataDir, host } = config;
  const running = await runningOrigin(dataDir, signer);
  if (running) return { origin: running, isNew: false };
  const laptop = { dataDir, address: ownAddress(host), backup: () => backupZip(dataDir, secret) };
  const origin = ownOrigin(host, await serve({ ...config, port: await freePort(host, config.port) }, laptop));
  writeFileSync(join(dataDir, ORIGIN_FILE), origin);
  return { origin, isNew: true };
}

/** An impatient second double-click waits for the first, so that it finds a server and does not make another. */
async function inTurn<T>(dataDir: string, work: () => Promise<T>): Promise<T> {
  const lock = join(dataDir, "starting");
  // A start that was killed leaves its lock behind, so the wait has an end.
  for (let waited = 0; waited < TURN_WAIT_MS; waited += RETRY_MS) {
    try {
      writeFileSync(lock, "", { flag: "wx" });
      break;
    } catch {
      await pause(RETRY_MS);
    }
  }
  try {
    return await work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/** Where a server with this data folder is answering, if one is. */
async function runningOrigin(dataDir: string, signer: Signer): Promise<string | undefined> {
  try {
    const origin = readFileSync(join(dataDir, ORIGIN_FILE), "utf8");
    // Not fetch, which would go through a school's web proxy if the computer names one.
    const request = get(`${origin}/start/running`, { signal: AbortSignal.timeout(ANSWER_WAIT_MS), agent: false });
    const [reply] = await once(request, "response");
    return (await text(reply)) === runningMark(signer) ? origin : undefined;
  } catch {
    return undefined;
  }
}
