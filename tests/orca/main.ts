// Plays with real Orca and Chromium. Usage: npm run test:orca -- [--transcript] [scenario...]
import { parseArgs } from "node:util";
import { cleanUp, startServer } from "../support/processes.ts";
import { Desktop } from "./desktop.ts";
import { LEARNING_SCENARIOS } from "./learning.ts";
import { Listener } from "./listener.ts";
import { startOrca } from "./orca.ts";
import { missingPackages } from "./packages.ts";
import { PLAY_SCENARIOS } from "./play.ts";
import { RACING_SCENARIOS } from "./racing.ts";

/** Each is a function that takes a Listener and the server, and throws if it hears the wrong thing. */
const SCENARIOS = { ...PLAY_SCENARIOS, ...LEARNING_SCENARIOS, ...RACING_SCENARIOS };

const { values, positionals } = parseArgs({ options: { transcript: { type: "boolean" } }, allowPositionals: true });
const unknown = positionals.find((name) => !(name in SCENARIOS));
if (unknown) {
  console.error(`There is no scenario "${unknown}". The scenarios are ${Object.keys(SCENARIOS).join(", ")}.`);
  process.exit(2);
}
const missing = missingPackages();
if (missing.length) {
  console.error(`Some Debian packages are missing. Run: apt install ${missing.join(" ")}`);
  process.exit(2);
}

const desktop = new Desktop();
async function stop() {
  await desktop.stop();
  await cleanUp();
}
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop().finally(() => process.exit(1)));

async function run(name, listener, server) {
  try {
    await SCENARIOS[name](listener, server);
    console.log(`passed: ${name}`);
    if (values.transcript) console.log(listener.transcript());
  } catch (error) {
    console.error(`FAILED: ${name}\n${error.message}\n${listener.transcript()}`);
    process.exitCode = 1;
  }
  await listener.close();
}

try {
  const server = await startServer();
  const { origin, output } = server;
  if (!origin) throw new Error(`The server did not start:\n${output}`);
  await desktop.start();
  const orca = await startOrca(desktop);
  for (const name of positionals.length ? positionals : Object.keys(SCENARIOS)) {
    await run(name, new Listener({ desktop, orca, origin }), server);
  }
} finally {
  await stop();
}
