import { existsSync, renameSync, rmSync } from "node:fs";
import { dataDirOf, SetupError } from "../server/config.ts";
import { sqliteFile } from "../server/storage.ts";

export async function backup(target: string): Promise<void> {
  if (process.env.DATABASE_URL)
    throw new SetupError("DATABASE_URL is set, and backup copies only SQLite: use pg_dump.");
  const dataDir = dataDirOf(process.env);
  const file = sqliteFile(dataDir);
  if (!existsSync(file))
    throw new SetupError(`There is no database in ${dataDir}: set DATA_DIR to the server's data folder.`);
  if (existsSync(target)) throw new SetupError(`${target} already exists: choose another name.`);
  const { copySqlite } = await import("../store/sqlite.ts");
  // The copy is written under another name first, so that an interrupted one cannot pass for a backup.
  const draft = `${target}.${process.pid}.partial`;
  try {
    copySqlite(file, draft);
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new SetupError(`Cannot write ${target} (${(error as Error).message}).`);
  }
  console.log(
    `Copied the database to ${target}. Keep the cookie secret too: without it, players cannot open their games.`,
  );
}
