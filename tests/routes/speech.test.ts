import { expect, test } from "vitest";
import { createSite } from "../support/site.ts";

const LEVEL = "/klotski/heng-dao-li-ma";
const NUMBERS = "/play?board=1.2.3.4-5.6.7.8-9.0.10.11-13.14.15.12";

async function open(address, { language = "en", flags = [] } = {}) {
  const me = createSite().visitor({ "accept-language": language });
  for (const flag of flags) me.cookies.set(`hrd-${flag}`, "1");
  return await me.get(address);
}

test("cells are named cell first, and the page says where things are", async () => {
  const page = await open(LEVEL);
  expect([page.text("#cell-c2"), page.text("#cell-b5")]).toEqual(["c2, Cao Cao", "b5, Empty"]);
  expect(page.text("#orientation")).toMatch(/a1 is top left.*exit is below b5 and c5/);
  expect((await page.click("b4")).said).toBe("Soldier 1 selected. Choose a gap: b5 or c5.");
});

test("a move says where the piece and the gap now are", async () => {
  expect((await (await (await open(LEVEL)).type("d5L")).type("d3D")).said).toBe(
    "Huang Zhong down onto d4 to d5. 2 moves.",
  );
  expect((await (await open(NUMBERS)).type("L")).said).toBe("Tile 10 left to b3, in place. Gap: c3. 1 step.");
  const brief = await open(NUMBERS, { flags: ["brief", "spell-columns"] });
  expect([brief.text("#cell-d4"), (await brief.type("R")).said]).toEqual([
    "delta 4, 12",
    "Tile 9 right to bravo 3. Gap: alpha 3.",
  ]);
});

test.each([
  [["last", "刚才", "剛才"], "Soldier 1 down to b5. 1 move."],
  [["moves", "步法"], "Soldier 1 up to b4. Soldier 1 right to c5."],
  [["time", "时间", "時間"], "Time 0:00, 1 move, 1 step."],
  [
    ["Column A", "column 1", "column alpha", "a列", "第a欄"],
    "Column a, from the top: Zhang Fei, Zhang Fei, Ma Chao, Ma Chao, Soldier 3.",
  ],
  [["column e"], "There is no column e"],
])("%j is answered", async (commands, answer) => {
  for (const command of commands) {
    const page = await (await (await open(LEVEL)).type("b4D")).type("gaps");
    expect((await page.type(command)).said, command).toContain(answer);
  }
});

test.each(["play", "照着走", "照著走"])("%s plays the hint on offer, once", async (command) => {
  const played = await (await (await open(LEVEL)).type("hint")).type(command);
  expect([played.game.moves, (await played.type(command)).said]).toEqual([
    1,
    "There is no hint to play. Ask for one first.",
  ]);
});

test.each(
  ["en", "zh-CN", "zh-TW"].flatMap((language) => [
    [language, "/klotski/opening-30", []],
    [language, "/play?board=8.6.7-2.5.4-3.0.1", ["spell-columns"]],
  ]),
)("in %s on %s, every hint can be typed back as it was said", async (language, address, flags) => {
  let page = await open(address, { language, flags });
  const fewest = +(await page.type("hint")).find("#game").getAttribute("data-remaining");
  page = await page.visitor.get((await page.type("hint")).address);
  while (page.game.status !== "won") {
    const hinted = await page.type("hint");
    page = await hinted.type(hinted.said);
    expect(page.status, hinted.said).toBe(200);
    expect(page.game.board, hinted.said).not.toBe(hinted.game.board);
  }
  expect([page.game.moves, page.game.steps]).toContain(fewest);
});

test("a spoken move that does not lead where it says is refused", async () => {
  const page = await open(LEVEL);
  expect((await page.type("Soldier 1 down to c5")).said).toBe("Soldier 1 cannot reach c5.");
  expect((await page.type("soldier 1 to c5")).game.steps).toBe(2);
});

test("without script, focus stays where the player works, and a result is spoken once", async () => {
  const chosen = await (await open(LEVEL)).submit("#choices button");
  const played = await (await chosen.submit("#hint")).submit("#play-hint");
  expect([chosen, played].map((page) => page.find("[autofocus]").id)).toEqual(["choice-0", "hint"]);
  expect([played.find("#status").getAttribute("aria-live"), played.text("title")]).toEqual([
    "off",
    expect.stringContaining(played.said),
  ]);
});
