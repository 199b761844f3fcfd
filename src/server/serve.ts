import { createApp } from "../app.ts";
import type { Config } from "../config.ts";
import { createSigner } from "../signing.ts";
import { createSolver } from "../solving/solver.ts";
import { listen } from "./listen.ts";
import { openStorage } from "./storage.ts";

/** Deno Deploy allows five seconds between its signal and the end. */
const GRACE_MS = 4500;

export async function serve(config: Config): Promise<void> {
  const { store, secret } = await openStorage(config);
  const solver = createSolver(config.dataDir);
  const app = createApp({
    store,
    solver,
    signer: createSigner(secret),
    clock: Date.now,
    random: Math.random,
    publicUrl: config.publicUrl,
    trustProxy: config.trustProxy,
  });
  const listener = await listen(app.fetch, config.port, config.host);

  let stopping = false;
  const stop = async () => {
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(0), GRACE_MS);
    await listener.close();
    await Promise.all([store.close(), solver.close()]);
    process.exit(0);
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);

  const host = config.host.includes(":") ? `[${config.host}]` : config.host;
  console.log(`Huarongdao is at http://${host}:${listener.port} (${listener.runtime})`);
}
