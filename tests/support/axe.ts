import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

// Loading axe takes longer than running it, so a page gets the minified file.
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Each rule that the page breaks, with the first element that does. */
export async function violations(page) {
  await page.evaluate(`${AXE}; 0`);
  return await page.evaluate(async () => {
    const found = await axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
}
