import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Config, SetupError } from "../config.ts";
import { createStore, type Store } from "../store/store.ts";

export function sqliteFile(dataDir: string): string {
  return join(dataDir, "huarongdao.sqlite");
}

/** Opens and migrates the database, and finds the secret that signs cookies. */
export async function openStorage({ dataDir, cookieSecret }: Config): Promise<{ store: Store; secret: string }> {
  const { openSqlite } = await import("../store/sqlite.ts");
  try {
    mkdirSync(dataDir, { recursive: true });
    return { secret: cookieSecret ?? keptSecret(dataDir), store: createStore(openSqlite(sqliteFile(dataDir))) };
  } catch (error) {
    throw new SetupError(
      `Cannot keep games in ${dataDir} (${(error as Error).message}): set DATA_DIR to a writable folder.`,
    );
  }
}

function keptSecret(dataDir: string): string {
  const file = join(dataDir, "cookie-secret");
  if (!existsSync(file)) {
    // Linking puts a whole file in place or none, even when two servers start together.
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, randomBytes(32).toString("hex"), { mode: 0o600, flush: true });
    try {
      linkSync(draft, file);
    } catch {
      // A memory stick has no links.
      if (!existsSync(file)) writeFileSync(file, readFileSync(draft), { mode: 0o600 });
    }
    rmSync(draft);
  }
  const secret = readFileSync(file, "utf8").trim();
  if (!secret) throw new Error("cookie-secret is empty");
  return secret;
}
