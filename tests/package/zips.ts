import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { cleanUp, startServer, temporaryFolder } from "../support/processes.ts";
import { play } from "./play.ts";

// Uses the Linux zip as a teacher would, with no Node on the path, and looks into the other two.
// npm run zips && npm run check:zips

const zipOf = (system) => `dist/huarongdao-${system}.zip`;
const unzip = (...args) => execFileSync("unzip", args, { encoding: "utf8" });

assert.match(unzip("-Z", zipOf("windows")), /Start Huarongdao\.cmd$.*app\/deno\.exe$/ms);
assert.equal(unzip("-Z", zipOf("macos")).match(/^-rwx.*(\.command|\/deno)$/gm).length, 3);
const licences = unzip("-p", zipOf("linux"), "app/LICENSES.txt");
for (const name of ["Huarongdao", "deno", "better-sqlite3", "drizzle-orm", "hono", "htmx.org", "MozJPEG"])
  assert.ok(licences.includes(`==== ${name}`), name);

const home = temporaryFolder();
const data = join(home, "Huarongdao data");

// The path has only what start.sh needs, and a browser that notes what it is asked to open.
const PATH = temporaryFolder();
const opened = join(PATH, "opened");
for (const name of ["dirname", "uname"]) symlinkSync(`/usr/bin/${name}`, join(PATH, name));
writeFileSync(join(PATH, "xdg-open"), `#!/bin/sh\nprintf %s "$1" > "${opened}"`, { mode: 0o755 });

/** Another program, on the port that the zip tries first. */
const blocker = createServer().listen(0, "127.0.0.1");
await once(blocker, "listening");
const PORT = String(blocker.address().port);

function unpacked(name) {
  unzip("-q", zipOf("linux"), "-d", join(home, name));
  return join(home, name);
}

function start(folder) {
  writeFileSync(opened, "");
  const env = { PATH, PORT, HOME: home, DATA_DIR: "", DENO_DIR: join(home, "cache"), LC_ALL: "en_US.UTF-8" };
  return startServer(env, { command: [join(folder, "start.sh")], cwd: home });
}

async function startPage(server) {
  assert.ok(server.origin, server.output);
  for (let tries = 0; tries < 200 && !readFileSync(opened, "utf8"); tries++) await sleep(50);
  return await server.visitor().get(readFileSync(opened, "utf8"));
}

try {
  const folder = unpacked("华容道 for 3B");
  const server = await start(folder);
  const page = await startPage(server);
  assert.notEqual(new URL(server.origin).port, PORT);
  assert.equal(page.text("#data-folder"), data);
  await play(server.visitor());
  const made = await (await page.follow("Make a class")).submit("#puzzles", { puzzles: "opening-1", title: "3B" });
  const backup = join(home, "backup.zip");
  writeFileSync(backup, (await page.submit("#backup")).bytes);

  const second = await start(folder);
  assert.deepEqual([second.origin, await second.exited], [server.origin, 0]);
  assert.match((await startPage(second)).text(), /Open 3B/);
  await server.stop("SIGHUP");

  // The teacher's old cookies open the class only if the cookie secret has survived too.
  async function assertClassIsKept(restarted) {
    const teacher = restarted.visitor();
    teacher.cookies = new Map(page.visitor.cookies);
    assert.equal((await (await teacher.get("/start")).follow("Open 3B")).address, made.address);
    assert.equal(await restarted.stop(), 0);
  }
  const newer = unpacked("newer");
  const twins = await Promise.all([start(newer), start(newer)]);
  assert.equal(twins[0].origin, twins[1].origin);
  await assertClassIsKept(twins.find(({ output }) => !output.includes("already running")));
  renameSync(data, `${data} old`);
  unzip("-q", backup, "-d", home);
  await assertClassIsKept(await start(newer));

  const alone = join(home, "inside the zip");
  mkdirSync(alone);
  copyFileSync(join(folder, "start.sh"), join(alone, "start.sh"));
  assert.match((await start(alone)).output, /Unzip the whole zip first/);
  console.log(
    "The Linux zip plays without Node, starts only once, and keeps a class through an upgrade and a restore.",
  );
} finally {
  await cleanUp();
}
process.exit(0);
