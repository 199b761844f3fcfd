import { expect, test } from "vitest";
import { findLevel } from "../../src/puzzles/registry/levels.ts";
import { solveKlotski } from "../support/plain.ts";
import { createSite } from "../support/site.ts";

const LEVEL = "/klotski/heng-dao-li-ma";
const CELL = /\b[a-j]\d/;
const open = (address, lang = "en") => createSite().visitor({ "accept-language": lang }).get(address);

/** What the status shows to someone who looks at it. */
function shown(page) {
  const parts = [...page.find("#status").childNodes].map((node) =>
    node.matches?.("span") ? (node.getAttribute("data-shown") ?? "") : node.textContent,
  );
  return parts.join("");
}

test.each(["en", "zh-CN", "zh-TW"])("in %s, cells are spoken and never shown", async (lang) => {
  const games = {
    [LEVEL]: ["b5", "b4", "c5", "undo", "redo", "hint", "teach", "teach", "teach"],
    "/play?board=4.1.3-7.2.6-0.5.8": ["c3", "hint"],
    "/learn/the-gap/1": ["teach", "teach"],
  };
  for (const [address, commands] of Object.entries(games)) {
    let page = await open(address, lang);
    for (const command of commands) {
      page = await page.type(command);
      expect(page.said).toMatch(CELL);
      expect(shown(page)).toMatch(/\S/);
      expect(shown(page)).not.toMatch(CELL);
    }
  }
});

test.each(["en", "zh-CN", "zh-TW"])(
  "in %s, a push is spoken with its count in words, and can be typed as heard",
  async (lang) => {
    const address = "/play?board=4.1.3-7.2.6-0.5.8";
    const pushed = await (await open(address, lang)).click("c3");
    const [heard] = pushed.said.split(/[.。]/);
    expect(heard).toMatch(/^Tile 8 left to b3, pushing one more|^8 .推.前面一.向左移到 b3/);
    expect((await (await open(address, lang)).type(heard)).game).toEqual(pushed.game);
  },
);

test("arriving on the board, a listener hears the aim first, and both kinds of arrow", async () => {
  expect((await open(LEVEL)).text("#orientation")).toMatch(
    /^Bring Cao Cao down to the exit\..*Arrows look around, and Shift/,
  );
  expect((await open("/numbers/3x3")).text("#orientation")).toMatch(
    /^Put the numbers in order\..*Arrows slide, and Shift/,
  );
  expect((await open(LEVEL)).said).not.toMatch(/click|tap|drag/i);
});

test.each([
  [LEVEL, "one star"],
  ["/numbers/3x3", "record"],
  ["/play?board=1.2.3-4.5.6-0.7.8&beat=4", "challenge"],
  ["/daily/2026-01-01/numbers", "your result will say"],
  ["/learn/the-gap/1", "nothing"],
])("all help on %s is in one closed panel, which says what it costs", async (address, cost) => {
  const page = await open(address);
  expect(page.all("#hint, #teach, #solution").map((button) => button.closest("details:not([open])")?.id)).toEqual(
    Array(3).fill("panel-coach"),
  );
  expect(page.text("#cost")).toContain(cost);
  expect((await page.submit("#hint")).find("#panel-coach[open] #play-hint")).not.toBeNull();
});

test("a win with one star says why, and every win says how to go on", async () => {
  const solution = solveKlotski(findLevel("opening-1").board);
  const best = await (await open("/klotski/opening-1")).play(solution);
  expect([shown(best), best.said]).toEqual(["You won in 3 moves!", expect.stringContaining("“Next level”")]);

  const helped = await (await (await open("/klotski/opening-1")).type("hint")).play(solution);
  expect(shown(helped)).toContain("You had help");

  let slow = await open("/klotski/opening-1");
  while (slow.game.moves < 5) {
    const choices = slow.all("#choices button");
    slow = await slow.type(choices[slow.game.steps % choices.length].getAttribute("value"));
  }
  slow = await slow.play(solveKlotski(slow.game.board));
  expect([shown(slow), slow.said]).toEqual(Array(2).fill(expect.stringContaining("Win in 4 moves or fewer")));
});

test("a friend's link says whose moves these are, and blames nobody for help", async () => {
  const page = await open("/play?board=VCCV-VCCV-VHHV-VSSV-S00S&moves=b4D-c4D");
  expect(shown(page)).toBe("Your friend got this far, in 2 moves. Play on from here, or press “Restart”.");
  expect(page.find(".helped")).toBeNull();
  expect((await page.type("a3R")).text("main")).not.toContain("Helped");
});

test("a challenge's verdict is the headline, and a miss leads to another try", async () => {
  const address = "/play?board=1.2.3-4.5.6-0.7.8&beat=3";
  expect((await (await open(address)).type("L L")).text(".verdict")).toBe("You beat the challenge!");
  const missed = await (await open(address)).type("L R L L");
  expect([missed.text(".verdict"), missed.text("#next")]).toEqual(["Not this time: your friend wins.", "Try again"]);
  expect(missed.text()).not.toContain("You won");
});

test.each([[{ do: "undo" }], [{ command: "撤销" }]])("a new deal is undone by %j", async (input) => {
  const first = await open("/numbers/4x4");
  expect(first.find("#undo.idle")).not.toBeNull();
  const begun = await first.submit("#choices button");
  const dealt = await begun.follow("New deal");
  expect([dealt.find("#undo.idle"), dealt.said]).toEqual([null, expect.stringContaining("Undo brings back")]);
  const back = await dealt.submit("#command", input);
  expect([back.address, back.game]).toEqual([begun.address, begun.game]);
  expect((await back.visitor.get("/numbers/4x4")).address).toBe(begun.address);
});
