import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { copySqlite } from "../store/sqlite.ts";
import { SECRET_FILE, sqliteFile } from "./storage.ts";

/**
 * A zip of one folder, which can take the place of the data folder. It is a folder, and not loose files, because a
 * database that was copied in beside another's write-ahead log would be damaged.
 */
export function backupZip(dataDir: string, cookieSecret: string): Uint8Array<ArrayBuffer> {
  const drafts = mkdtempSync(join(dataDir, "backup-"));
  try {
    const copy = sqliteFile(drafts);
    copySqlite(sqliteFile(dataDir), copy);
    const files = { [basename(copy)]: readFileSync(copy), [SECRET_FILE]: strToU8(cookieSecret) };
    // Play waits while this runs, so it uses the quickest compression.
    return zipSync({ [basename(dataDir)]: files }, { level: 1 }) as Uint8Array<ArrayBuffer>;
  } finally {
    rmSync(drafts, { recursive: true, force: true });
  }
}
