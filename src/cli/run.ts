import { parseArgs } from "node:util";
import { readConfig, SetupError } from "../config.ts";

const USAGE = `Usage:
  huarongdao [serve] [--port N] [--host H]   Serve the site.`;

/** Runs a command line, and gives the exit status. */
export async function run(args: string[]): Promise<number> {
  try {
    const { values } = parseArgs({
      args: args[0] === "serve" ? args.slice(1) : args,
      options: { port: { type: "string" }, host: { type: "string" }, help: { type: "boolean", short: "h" } },
    });
    if (values.help) console.log(USAGE);
    else await (await import("../server/serve.ts")).serve(readConfig(process.env, values));
    return 0;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
    return 1;
  }
}
