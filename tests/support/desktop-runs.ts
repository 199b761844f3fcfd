// What the runs with Orca and with WebDriver share. Each is a command of its own, outside Vitest.
import { existsSync } from "node:fs";
import { Desktop } from "./desktop.ts";
import { cleanUp, startServer } from "./processes.ts";

export function refuse(reason) {
  console.error(reason);
  process.exit(2);
}

/** Gives the names that were asked for, or all of the table's if none were. */
export function choose(asked, table) {
  const known = Object.keys(table);
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) refuse(`There is no "${unknown}". Choose from ${known.join(", ")}.`);
  return asked.length ? asked : known;
}

/** Takes a program's path for each Debian package. */
export function requirePackages(programs) {
  const missing = Object.keys(programs).filter((name) => !existsSync(programs[name]));
  if (missing.length) refuse(`Some Debian packages are missing. Run: apt install ${missing.join(" ")}`);
}

/**
 * Runs each named scenario on one desktop, against one server. `prepare` readies a new desktop, and gives the function
 * that runs a scenario there. Real browsers stumble on a busy machine, so a failure is printed and tried once more, on
 * a new desktop, in case the fault was there.
 */
export async function runOnDesktop(names, prepare) {
  let desktop;
  let run;
  async function stop() {
    await desktop?.stop();
    await cleanUp();
  }
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop().finally(() => process.exit(1)));

  async function passes(name, server, verdict) {
    const began = Date.now();
    try {
      if (!run) {
        desktop = new Desktop();
        await desktop.start();
        run = await prepare(desktop, server);
      }
      await run(name);
      console.log(`passed: ${name} (${Math.round((Date.now() - began) / 1000)} s)`);
      return true;
    } catch (error) {
      console.error(`${verdict}: ${name}\n${error.message}`);
      run = undefined;
      await desktop.stop();
      return false;
    }
  }

  try {
    const server = await startServer();
    if (!server.origin) throw new Error(`The server did not start:\n${server.output}`);
    for (const name of names) {
      const passed = (await passes(name, server, "failed, and trying again")) || (await passes(name, server, "FAILED"));
      if (!passed) process.exitCode = 1;
    }
  } finally {
    await stop();
  }
}
