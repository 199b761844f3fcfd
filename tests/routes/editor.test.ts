import { expect, test } from "vitest";
import { HENG_DAO } from "../support/plain.ts";
import { createSite } from "../support/site.ts";

const editor = () => createSite().visitor().get("/editor");
const paste = async (board) => (await editor()).submit("#text", { board });
const verdict = (page) => ["data-board", "data-par"].map((name) => page.find("#verdict").getAttribute(name));

test.each([
  ["HAAIHAAIJBBKJNOKP@@Q", HENG_DAO, "81"],
  ["VCCV/VCCV/VVSV/VVSV/S..S", "VCCV/VCCV/VVSV/VVSV/S..S", "none"],
  ["8,6,7,2,5,4,3,0,1", "8 6 7/2 5 4/3 0 1", "31"],
  ["2 1/3 0", "2 1/3 0", "none"],
  ["1 2/3 0", "1 2/3 0", "0"],
])("gives a verdict on %s", async (text, ...expected) => expect(verdict(await paste(text))).toEqual(expected));

test("leaves text that it cannot read in the box", async () => {
  const page = await paste("1 2 3\n4 5 x\n7 0 8");
  expect([page.status, page.text("#text"), ...verdict(page)]).toEqual([422, "1 2 3\n4 5 x\n7 0 8", null, null]);
  expect(page.text("#verdict")).toContain("row 2");
});

test("builds a board by shape and cell, and says what is missing", async () => {
  let page = await editor();
  expect(page.text("#verdict")).toContain("no Cao Cao");
  page = await page.click("b1");
  page = await page.submit("#cell-d5", { shape: "H" });
  page = await page.submit("#cell-a1", { shape: "S" });
  expect(verdict(page)[0]).toBe("SCC./.CC./..../..../..HH");
  expect((await page.submit("#cell-d1", { shape: "H" })).text("#verdict")).toContain("no room");
  page = await page.click("c5");
  await expect.poll(async () => verdict(await page.reload())).toEqual(["SCC./.CC./..../..../....", "1"]);
  expect((await (await page.reload()).follow("Play this puzzle")).game.board).toBe("SCC./.CC./..../..../....");
});

test("swaps tiles on a number board of any size", async () => {
  const solved = await (await editor()).submit("[name=width]", { width: 3, height: 2 });
  expect(solved.text("#verdict")).toContain("already solved");
  expect(verdict(await (await solved.click("b2")).click("c2"))[0]).toBe("1 2 3/4 0 5");
});

test("a challenge carries the count to beat, and QR codes come when asked for", async () => {
  const site = createSite();
  const won = await (await site.visitor().get("/play?board=1.2.3-4.5.6-7.0.8")).type("RL2");
  expect([won.all(".qr").length, (await won.follow("Share")).all(".qr, #share-picture").length]).toEqual([0, 3]);
  const challenge = await site.visitor().get(won.find("#challenge-link").getAttribute("value"));
  expect(challenge.text(".counts")).toContain("To beat3");
  expect((await challenge.type("L")).said).toContain("You beat the challenge");
});

const draft = (page) => page.find("#bench [name=draft]").getAttribute("value");
const opened = (board) => createSite().visitor().get(`/editor?board=${board}`);

test.each([
  [{ from: "c3", cell: "b3" }, "0000-CC00-CC00-0000-000S"],
  [{ from: "c3", cell: "c3" }, "0000-0CC0-0CC0-0000-000S"],
  [{ from: "b2", cell: "d1" }, "00CC-00CC-0000-0000-000S"],
  [{ from: "b2", cell: "c4", exact: "1" }, "0000-0CC0-0CC0-0000-000S"],
  [{ from: "H", cell: "c5" }, "0000-0CC0-0CC0-0000-0HHS"],
  [{ from: "a1", cell: "a4" }, "0000-0CC0-0CC0-0000-000S"],
  [{ from: "b2", cell: "" }, "0000-0000-0000-0000-000S"],
])("the drag %o gives %s", async (fields, expected) => {
  expect(draft(await (await opened("0000-0CC0-0CC0-0000-000S")).submit("#bench", fields))).toBe(expected);
});

test("undo goes back 20 changes of the largest board, and no further", async () => {
  let page = await (await editor()).submit("[name=width]", { width: 10, height: 10 });
  const boards = [];
  for (let i = 0; i < 21; i++) {
    boards.push(draft(page));
    page = await page.submit("#bench", { from: "a1", cell: `${"bcd"[i % 3]}${1 + Math.floor(i / 3)}` });
  }
  expect(page.address.length).toBeLessThan(8000);
  for (const board of boards.slice(1).reverse()) {
    page = await page.submit("#undo");
    expect(draft(page)).toBe(board);
  }
  page = await page.submit("#undo");
  expect([page.status, page.text("#verdict"), draft(page)]).toEqual([422, "Nothing to undo.", boards[1]]);
});

test("undo brings back the shape too, and a damaged history loses nothing", async () => {
  const placed = await (await editor()).click("a1");
  expect((await placed.submit("#undo")).find("[name=shape][checked]").getAttribute("value")).toBe("C");
  const refused = await placed.submit("#undo", { earlier: "?!" });
  expect([refused.status, draft(refused)]).toEqual([422, draft(placed)]);
});

test("says which notation it read, until the board is changed", async () => {
  const page = await paste("2112/2112/2332/2..2/4..4");
  expect(page.text("#notation")).toBe("Read as a symbol for each kind of piece.");
  expect((await page.click("a5")).find("#notation")).toBeNull();
  const linked = await createSite().visitor().get("/editor?board=1A9BF0C00&lang=zh-Hant");
  expect(linked.text("#notation")).toContain("通用編碼");
});

test.each(["/editor", "/play"])("%s offers a board for the gap-first goal turned round", async (path) => {
  const visitor = createSite().visitor();
  const page = await visitor.get(`${path}?board=1.0.2.3-4.5.6.7-8.9.10.11-12.13.14.15`);
  expect(page.find("#turned").getAttribute("href")).toBe("/play?board=1.2.3.4-5.6.7.8-9.10.11.12-13.14.0.15");
  expect((await visitor.get(`${path}?board=2.1.3-4.5.6-7.8.0`)).find("#turned")).toBeNull();
});

test("a board loaded under Start from can be undone without script", async () => {
  const before = await createSite().visitor().get("/editor?board=0000-0CC0-0CC0-0000-0000");
  const loaded = await before.submit("select[name=level]", { level: "heng-dao-li-ma" });
  expect((await loaded.submit("button[name=undo]")).text("#text")).toBe(before.text("#text"));
});
