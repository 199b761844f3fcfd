import { parseArgs } from "node:util";
import { readConfig, SetupError } from "../server/config.ts";
import { USAGE, UsageError } from "./usage.ts";

const text = { type: "string" } as const;

/** Each command loads only what it needs, and gives its exit status. */
const COMMANDS: Record<string, (args: string[]) => Promise<number>> = {
  async serve(args) {
    const { values } = parseArgs({ args, options: { port: text, host: text } });
    const config = readConfig(process.env, values);
    await (await import("../server/serve.ts")).serve(config);
    return 0;
  },

  async class(args) {
    const { values } = parseArgs({ args, options: { home: { type: "boolean" } } });
    await (await import("./class.ts")).serveClass(values);
    return 0;
  },

  async backup(args) {
    const { positionals } = parseArgs({ args, allowPositionals: true });
    if (positionals.length !== 1) throw new UsageError("backup takes one file name.");
    await (await import("./backup.ts")).backup(positionals[0]);
    return 0;
  },

  async migrate(args) {
    parseArgs({ args });
    const config = readConfig(process.env, { signsCookies: false });
    const store = await (await import("../server/storage.ts")).openStore(config);
    await store.close();
    console.log("The database is up to date.");
    return 0;
  },

  async map(args) {
    const options = { json: { type: "boolean" }, dot: { type: "boolean" } } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length === 0) throw new UsageError("map takes a board.");
    if (values.json && values.dot) throw new UsageError("map takes --json or --dot, but not both.");
    return (await import("./map.ts")).map(positionals.join(" "), values);
  },

  async solve(args) {
    const options = { metric: text, goal: text, "budget-ms": text, json: { type: "boolean" } } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    // A number board typed without quotes arrives as many words.
    return await (await import("./solve.ts")).solve(positionals.length ? positionals.join(" ") : undefined, values);
  },
};

export async function run(args: string[]): Promise<number> {
  if (args.includes("--help") || args.includes("-h") || args[0] === "help") {
    console.log(USAGE);
    return 0;
  }
  const [name, ...rest] = args.length === 0 || args[0].startsWith("-") ? ["serve", ...args] : args;
  try {
    if (!Object.hasOwn(COMMANDS, name)) throw new UsageError(`There is no command "${name}".`);
    return await COMMANDS[name](rest);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const misused = error instanceof UsageError || code?.startsWith("ERR_PARSE_ARGS");
    if (!misused && !(error instanceof SetupError)) throw error;
    console.error(misused ? `${message.split(/\. |\n/)[0].replace(/\.?$/, ".")} See huarongdao --help.` : message);
    return misused ? 2 : 1;
  }
}
