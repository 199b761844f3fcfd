import { createLimiter } from "../actions/rate-limits.ts";
import { createSigner } from "../actions/signing.ts";
import { VOCABULARY } from "../i18n/vocabulary.ts";
import { createSolver } from "../solving/solver.ts";
import { createApp } from "../web/app.ts";
import type { AppServices } from "../web/context.ts";
import { lanOrigins } from "./addresses.ts";
import type { Config } from "./config.ts";
import { keepSweeping } from "./expiry.ts";
import { listen } from "./listen.ts";
import { exitAfterLog, logWithoutWaiting } from "./log.ts";
import { whenNpmStops } from "./orphan.ts";
import { cookieSecret, openStore } from "./storage.ts";

/** Deno Deploy allows five seconds between its signal and the end. */
const GRACE_MS = 4500;
const AFTER_FIRST_PAGE_MS = 500;

export async function serve(config: Config): Promise<void> {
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
    limiter: config.rateLimits ? createLimiter() : undefined,
  };
  const listener = await listen(createApp(services).fetch, config.port, config.host).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  const shared = config.deployed ? [] : lanOrigins(config.host, listener.port);
  services.lanOrigin = shared[0];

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

  const host =
    { "0.0.0.0": "127.0.0.1", "::": "[::1]" }[config.host] ??
    (config.host.includes(":") ? `[${config.host}]` : config.host);
  console.log(`Huarongdao is at http://${host}:${listener.port} (${listener.runtime})`);
  const [forPupils, ...others] = config.publicUrl ? [config.publicUrl] : shared;
  if (forPupils) console.log(`Pupils should type ${forPupils}`);
  if (others.length) console.log(`If they cannot reach it, set PUBLIC_URL to one of these: ${others.join(", ")}`);
}
