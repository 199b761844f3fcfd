import { createLimiter } from "../actions/rate-limits.ts";
import { createSigner } from "../actions/signing.ts";
import { VOCABULARY } from "../i18n/vocabulary.ts";
import { createSolver } from "../solving/solver.ts";
import { createApp } from "../web/app.ts";
import type { AppServices, Laptop } from "../web/context.ts";
import { ownOrigin } from "./addresses.ts";
import type { Config } from "./config.ts";
import { keepSweeping } from "./expiry.ts";
import { listen } from "./listen.ts";
import { exitAfterLog, logWithoutWaiting } from "./log.ts";
import { watchNetwork } from "./network.ts";
import { whenNpmStops } from "./orphan.ts";
import { cookieSecret, openStore } from "./storage.ts";

/** Deno Deploy allows five seconds between its signal and the end. */
const GRACE_MS = 4500;
const AFTER_FIRST_PAGE_MS = 500;

/** Gives the port, once it is listening. With `laptop`, the site has a start page for the person at this computer. */
export async function serve(config: Config, laptop?: Laptop): Promise<number> {
  // Deno Deploy collects only what is written through the console.
  const log = config.deployed ? console.log : logWithoutWaiting;
  const signer = createSigner(cookieSecret(config));
  const store = await openStore(config);
  const solver = createSolver(config.deployed ? undefined : config.dataDir, { log });
  const services: AppServices = {
    store,
    solver,
    signer,
    vocabulary: VOCABULARY,
    log,
    clock: Date.now,
    timeZone: config.timeZone,
    random: Math.random,
    publicUrl: config.publicUrl,
    trustProxy: config.trustProxy,
    traced: config.deployed,
    laptop,
    limiter: config.rateLimits ? createLimiter() : undefined,
  };
  const listener = await listen(createApp(services).fetch, config.port, config.host).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  if (!config.deployed) services.network = watchNetwork(config.host, listener.port);

  let stopping = false;
  const stop = async () => {
    if (stopping) return;
    stopping = true;
    setTimeout(exitAfterLog, GRACE_MS);
    await listener.close();
    await Promise.all([store.close(), solver.close()]);
    await exitAfterLog();
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  whenNpmStops(stop);
  keepSweeping(store, log);
  setTimeout(() => stopping || solver.warm(), AFTER_FIRST_PAGE_MS);

  if (!laptop) {
    console.log(`Huarongdao is at ${ownOrigin(config.host, listener.port)} (${listener.runtime})`);
    const [forPupils, ...others] = config.publicUrl ? [config.publicUrl] : (services.network?.origins() ?? []);
    if (forPupils) console.log(`Pupils should type ${forPupils}`);
    if (others.length) console.log(`If they cannot reach it, set PUBLIC_URL to one of these: ${others.join(", ")}`);
  }
  return listener.port;
}
