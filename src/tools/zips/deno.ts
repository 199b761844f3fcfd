import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extract } from "tar";
import { ROOT } from "../../server/paths.ts";

/** Fetches a platform's Deno from npm, and checks that it is the very one in the lock file. */
export function fetchDeno(name: string, file: string): Uint8Array {
  const lock = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  const { version, integrity } = lock.packages[`node_modules/${name}`];
  const cwd = mkdtempSync(join(tmpdir(), "huarongdao-deno-"));
  try {
    const command = `npm pack ${name}@${version} --json --prefer-offline --loglevel=error`;
    const [packed] = JSON.parse(execSync(command, { cwd, encoding: "utf8" }));
    if (packed.integrity !== integrity) throw new Error(`${name}@${version} does not match package-lock.json.`);
    extract({ file: join(cwd, packed.filename), cwd, sync: true });
    return readFileSync(join(cwd, "package", file));
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
