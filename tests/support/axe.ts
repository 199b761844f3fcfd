import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const AXE_PATH = "/axe.js";

/** Compiling axe takes longer than running it. The browser keeps the compiled code of a file that it may cache. */
export const axeScript = () =>
  new Response(AXE, { headers: { "content-type": "text/javascript; charset=utf-8", "cache-control": "max-age=3600" } });

/** Gives each rule that the page breaks, with the first element that breaks it. */
export async function violations(page) {
  await page.addScriptTag({ url: AXE_PATH });
  return await page.evaluate(async () => {
    const found = await axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
}
