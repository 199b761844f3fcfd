import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rootCause } from "../store/failure.ts";
import { createStore, type Store } from "../store/store.ts";
import { type Config, SetupError } from "./config.ts";

export const SECRET_FILE = "cookie-secret";

export function sqliteFile(dataDir: string): string {
  return join(dataDir, "huarongdao.sqlite");
}

/** Opens and migrates the database. Only the driver in use is loaded. */
export async function openStore({ dataDir, databaseUrl, poolSize }: Config): Promise<Store> {
  if (databaseUrl) {
    const { openPostgres } = await import("../store/postgres.ts");
    const database = await openPostgres(databaseUrl, poolSize).catch((error: unknown) => {
      const { message, code } = rootCause(error);
      throw new SetupError(`Cannot use the database that DATABASE_URL names (${message || code}).`);
    });
    return createStore(database);
  }
  const { openSqlite } = await import("../store/sqlite.ts");
  return createStore(inDataDir(dataDir, () => openSqlite(sqliteFile(dataDir))));
}

export function cookieSecret({ dataDir, cookieSecret: given }: Config): string {
  return given ?? inDataDir(dataDir, () => keptSecret(dataDir));
}

function inDataDir<T>(dataDir: string, work: () => T): T {
  try {
    mkdirSync(dataDir, { recursive: true });
    return work();
  } catch (error) {
    throw new SetupError(
      `Cannot keep games in ${dataDir} (${rootCause(error).message}): set DATA_DIR to a writable folder.`,
    );
  }
}

function keptSecret(dataDir: string): string {
  const file = join(dataDir, SECRET_FILE);
  if (!existsSync(file)) {
    // Linking puts a whole file in place or none, even when two servers start together.
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, randomBytes(32).toString("hex"), { mode: 0o600, flush: true });
    try {
      linkSync(draft, file);
    } catch {
      // Some file systems, such as those on memory sticks, do not support hard links.
      if (!existsSync(file)) writeFileSync(file, readFileSync(draft), { mode: 0o600 });
    }
    rmSync(draft);
  }
  const secret = readFileSync(file, "utf8").trim();
  if (!secret) throw new Error("cookie-secret is empty");
  return secret;
}
