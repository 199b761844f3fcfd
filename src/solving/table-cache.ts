import { hash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { noCache, type TableCache } from "../puzzles/table-cache.ts";

/** Each file starts with the SHA-256 digest of its table, and the table follows. */
const DIGEST_BYTES = 32;

/** Caches tables inside the data folder. If no folder is given, nothing is cached. */
export function tableCacheIn(dataDir: string | undefined): TableCache {
  return dataDir ? diskCache(join(dataDir, "tables")) : noCache;
}

/** Keeps tables as files in a folder. If a file is missing, damaged or cannot be written, its table is built again. */
export function diskCache(folder: string): TableCache {
  return (name, build) => {
    const file = join(folder, `${name}.bin`);
    try {
      const bytes = readFileSync(file);
      const table = bytes.subarray(DIGEST_BYTES);
      if (hash("sha256", table, "buffer").equals(bytes.subarray(0, DIGEST_BYTES))) {
        // Return a plain, aligned Uint8Array, as `build` does, and not a Buffer. The JavaScript engine optimises the
        // searches for one type of array, and a second type would slow them down.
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
