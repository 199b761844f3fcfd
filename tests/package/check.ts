import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { HENG_DAO } from "../support/plain.ts";
import { cleanUp, startServer, temporaryFolder } from "../support/processes.ts";
import { play } from "./play.ts";

// Installs the package outside the checkout, from a tarball and from git's last commit, and uses it.
// npm run check:package -- [NODE…]

const nodes = process.argv.length > 2 ? process.argv.slice(2) : ["node"];
const run = (command, args, cwd) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });

async function use(node, cwd) {
  const command = [node, join(cwd, "node_modules/.bin/huarongdao")];
  assert.equal(JSON.parse(run(node, [command[1], "solve", HENG_DAO, "--json"], cwd)).moves, 81);

  const server = await startServer({}, { command, cwd });
  assert.ok(server.origin, server.output);
  await play(server.visitor());

  // Its output closes only when the launcher and everything that it started have gone.
  assert.equal(await server.stop("SIGTERM"), 0);
  return /\((.*)\)/.exec(server.output)[1];
}

// better-sqlite3 ships prebuilt, but npm 10 compiles it unless the lock file says not to; and npm drops that line.
const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
assert.equal(
  packages["node_modules/better-sqlite3"].gypfile,
  false,
  'Put "gypfile": false back on better-sqlite3 in package-lock.json.',
);

try {
  const packed = temporaryFolder();
  const tarball = join(
    packed,
    run("npm", ["pack", "--silent", "--pack-destination", packed]).trim().split("\n").at(-1),
  );
  for (const [name, source] of Object.entries({ tarball, git: `git+${pathToFileURL(process.cwd())}` })) {
    const cwd = temporaryFolder();
    writeFileSync(join(cwd, "package.json"), "{}");
    run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", source], cwd);
    for (const node of nodes)
      console.log(
        `From the ${name}, with Node ${run(node, ["-v"]).trim()}: solves, and serves on ${await use(node, cwd)}.`,
      );
  }
} finally {
  await cleanUp();
}
process.exit(0);
