import { hash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { noCache, type TableCache } from "../puzzles/table-cache.ts";

/** A file is its table's SHA-256, then the table. */
const DIGEST_BYTES = 32;

/** The cache under a data folder, or none if there is no such folder. */
export function tableCacheIn(dataDir: string | undefined): TableCache {
  return dataDir ? diskCache(join(dataDir, "tables")) : noCache;
}

/** Keeps tables in a folder. A file that is missing, damaged or unwritable costs only the time to build it. */
export function diskCache(folder: string): TableCache {
  return (name, build) => {
    const file = join(folder, `${name}.bin`);
    try {
      const bytes = readFileSync(file);
      const table = bytes.subarray(DIGEST_BYTES);
      if (hash("sha256", table, "buffer").equals(bytes.subarray(0, DIGEST_BYTES))) {
        // A plain, aligned Uint8Array, like a built table: the searches are compiled for one kind of array.
        return table.byteOffset % 8
          ? new Uint8Array(table)
          : new Uint8Array(table.buffer, table.byteOffset, table.length);
      }
    } catch {
      // A missing or unreadable file is rebuilt below.
    }
    const table = build();
    try {
      const draft = `${file}.${process.pid}`;
      mkdirSync(folder, { recursive: true });
      writeFileSync(draft, hash("sha256", table, "buffer"));
      writeFileSync(draft, table, { flag: "a" });
      renameSync(draft, file);
    } catch {
      // If it cannot be saved, the next run builds it again.
    }
    return table;
  };
}
