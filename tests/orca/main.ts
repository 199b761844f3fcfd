// Plays with real Orca and Chromium. Usage: npm run test:orca -- [--transcript] [scenario...]
import { parseArgs } from "node:util";
import { choose, requirePackages, runOnDesktop } from "../support/desktop-runs.ts";
import { LEARNING_SCENARIOS } from "./learning.ts";
import { Listener } from "./listener.ts";
import { startOrca } from "./orca.ts";
import { PROGRAMS } from "./packages.ts";
import { PLAY_SCENARIOS } from "./play.ts";
import { RACING_SCENARIOS } from "./racing.ts";

/** Each is a function that takes a Listener and the server, and throws if it hears the wrong thing. */
const SCENARIOS = { ...PLAY_SCENARIOS, ...LEARNING_SCENARIOS, ...RACING_SCENARIOS };

const { values, positionals } = parseArgs({ options: { transcript: { type: "boolean" } }, allowPositionals: true });
const names = choose(positionals, SCENARIOS);
requirePackages(PROGRAMS);

await runOnDesktop(names, async (desktop, server) => {
  const orca = await startOrca(desktop);
  return async (name) => {
    const listener = new Listener({ desktop, orca, origin: server.origin });
    try {
      await SCENARIOS[name](listener, server);
      if (values.transcript) console.log(listener.transcript());
    } catch (error) {
      throw new Error(`${error.message}\n${listener.transcript()}`);
    } finally {
      await listener.close();
    }
  };
});
