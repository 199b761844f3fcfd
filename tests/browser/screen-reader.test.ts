import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inBrowser, said } from "../support/browser.ts";
import { clicksFor, solveKlotski, solveNumbers } from "../support/plain.ts";

const LIBRARY = readFileSync("node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js", "utf8");

/** A player who has only the screen reader: what it speaks, moving its cursor, and activation. */
async function listenTo(page) {
  await page.route("**/reader.js", (route) => route.fulfill({ body: LIBRARY, contentType: "text/javascript" }));
  await page.addScriptTag({
    type: "module",
    content: 'import { virtual } from "/reader.js"; window.reader = virtual;',
  });
  await page.waitForFunction(() => window.reader);
  await page.evaluate(() => window.reader.start({ container: document.body }));
  const announced = () =>
    page.evaluate(async () => (await window.reader.spokenPhraseLog()).filter((phrase) => phrase.startsWith("polite:")));
  /** Reads on until a phrase matches, and gives all that was heard. */
  const readTo = (pattern) =>
    page.evaluate(async (source) => {
      const heard = [];
      while (!new RegExp(source).test(heard.at(-1) ?? "")) {
        if (heard.length > 600) throw new Error(`Never heard ${source}`);
        await window.reader.next();
        heard.push(await window.reader.lastSpokenPhrase());
      }
      return heard;
    }, pattern.source);
  return {
    announced,
    async readCells() {
      await readTo(/^table, Board/);
      return (await readTo(/^end of table/)).flatMap((phrase) => /^button, [a-j]\d, ([^,]+)/.exec(phrase)?.[1] ?? []);
    },
    async activate(pattern) {
      const before = (await announced()).length;
      await readTo(pattern);
      await page.evaluate(() => window.reader.act());
      await expect.poll(async () => (await announced()).length).toBe(before + 1);
      return (await announced()).at(-1);
    },
  };
}

const rows = (cells, width, between) =>
  Array.from({ length: cells.length / width }, (_, y) => cells.slice(y * width, (y + 1) * width).join(between)).join(
    "/",
  );

inBrowser("through a screen reader", ({ open }) => {
  test("Klotski is won, with each result announced once", async () => {
    const reader = await listenTo(await open("/play?board=VVVV-VVVV-SSHH-CCSS-CC00", { bypassCSP: true }));
    const names = await reader.readCells();
    const shape = (name, i) => {
      if (/Empty|Soldier|Cao Cao/.test(name)) return name === "Empty" ? "." : name[0];
      return names[i - 1] === name || names[i + 1] === name ? "H" : "V";
    };
    let board = rows(names.map(shape), 4, "");
    let heard;
    for (const move of solveKlotski(board, "steps")) {
      const { piece, gap, after } = clicksFor(board, move);
      heard = await reader.activate(new RegExp(`^button, ${piece}, `));
      if (/selected/.test(heard)) heard = await reader.activate(new RegExp(`^button, ${gap}, move .* here`));
      board = after;
    }
    expect(heard).toMatch(/Cao Cao .* onto b4 to c5\. You won in \d+ moves!/);
  });

  test("a number board is won, and a repeated result is heard again", async () => {
    const page = await open("/play?board=4.1.3-7.2.6-0.5.8", { bypassCSP: true });
    const reader = await listenTo(page);
    const board = rows(
      (await reader.readCells()).map((name) => +name || 0),
      3,
      " ",
    );
    for (let i = 0; i < 2; i++) expect(await reader.activate(/^button, c1, 3/)).toContain("3 is blocked");
    for (const [, cell] of solveNumbers(board)) await reader.activate(new RegExp(`^button, ${cell}, \\d`));
    await said(page).toContain("You won in 6 steps!");
    expect(await reader.announced()).toHaveLength(8);
  });
});
