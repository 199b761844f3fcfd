import { resolve } from "node:path";

/** A reason not to start that the person running the program can mend. It is shown as one sentence. */
export class SetupError extends Error {}

export interface Config {
  port: number;
  host: string;
  dataDir: string;
  /** Whether this is Deno Deploy, where no disk lasts. */
  deployed: boolean;
  databaseUrl?: string;
  poolSize: number;
  cookieSecret?: string;
  publicUrl?: string;
  timeZone?: string;
  trustProxy: boolean;
  rateLimits: boolean;
}

type Environment = Record<string, string | undefined>;

const SHORTEST_SECRET = 16;
const POOL_SIZE = "10";
/** Deno Deploy's smallest database leaves five connections for all instances. One carries many queries at a time. */
const DEPLOYED_POOL_SIZE = "2";

export function readConfig(
  env: Environment,
  flags: { port?: string; host?: string; signsCookies?: boolean } = {},
): Config {
  const port = flags.port ?? (env.PORT || "8000");
  if (!/^\d{1,5}$/.test(port) || +port > 65535) {
    throw new SetupError(
      `${flags.port === undefined ? "PORT" : "--port"} must be a number from 0 to 65535, not "${port}".`,
    );
  }
  if (env.COOKIE_SECRET && env.COOKIE_SECRET.length < SHORTEST_SECRET) {
    throw new SetupError(`COOKIE_SECRET must be at least ${SHORTEST_SECRET} characters long.`);
  }
  const deployed = !!(env.DENO_DEPLOY || env.DENO_DEPLOYMENT_ID);
  if (deployed && !env.DATABASE_URL) {
    throw new SetupError(
      "Deno Deploy keeps no disk, so games would be lost: attach a PostgreSQL database, which sets DATABASE_URL.",
    );
  }
  if (env.DATABASE_URL && !/^postgres(ql)?:\/\//.test(env.DATABASE_URL)) {
    throw new SetupError("DATABASE_URL must be a PostgreSQL URL, such as postgres://user:password@host/database.");
  }
  if (env.DATABASE_URL && !env.COOKIE_SECRET && flags.signsCookies !== false) {
    throw new SetupError(
      "COOKIE_SECRET must be set with DATABASE_URL, to the same long random text on every instance.",
    );
  }
  return {
    deployed,
    databaseUrl: env.DATABASE_URL || undefined,
    poolSize: readPoolSize(env.DATABASE_POOL_SIZE || (deployed ? DEPLOYED_POOL_SIZE : POOL_SIZE)),
    port: +port,
    host: flags.host || env.HOST || (deployed ? "0.0.0.0" : "127.0.0.1"),
    dataDir: dataDirOf(env),
    cookieSecret: env.COOKIE_SECRET || undefined,
    publicUrl: env.PUBLIC_URL ? readOrigin(env.PUBLIC_URL) : undefined,
    timeZone: env.TIME_ZONE ? readTimeZone(env.TIME_ZONE) : undefined,
    trustProxy: readSwitch(env, "TRUST_PROXY", false),
    rateLimits: readSwitch(env, "RATE_LIMITS", true),
  };
}

export function dataDirOf(env: Environment): string {
  return resolve(env.DATA_DIR || "data");
}

function readPoolSize(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text);
  throw new SetupError(`DATABASE_POOL_SIZE must be a number from 1 to 999, not "${text}".`);
}

function readOrigin(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new SetupError(
    `PUBLIC_URL must be an origin with no path, such as https://puzzles.example.org, not "${text}".`,
  );
}

function readTimeZone(timeZone: string): string {
  // Intl accepts some abbreviations, but takes CST for Chicago and BST for Dhaka.
  if (/^(?!GMT|UCT)[a-z]{2,3}t$/i.test(timeZone)) {
    throw new SetupError(
      `TIME_ZONE must name a place, because an abbreviation such as "${timeZone}" can mean several. Try Asia/Shanghai, Asia/Taipei, Europe/London or America/Chicago.`,
    );
  }
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    throw new SetupError(`TIME_ZONE must name a time zone, such as Asia/Shanghai, not "${timeZone}".`);
  }
}

function readSwitch(env: Environment, name: string, fallback: boolean): boolean {
  const text = env[name];
  if (!text) return fallback;
  if (/^(1|true|on|yes)$/i.test(text)) return true;
  if (/^(0|false|off|no)$/i.test(text)) return false;
  throw new SetupError(`${name} must be on or off, not "${text}".`);
}
