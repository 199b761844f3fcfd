import { expect, test } from "vitest";
import { createSite } from "../support/site.ts";
import { wanderingGame } from "../support/wandering.ts";

const LINK = "board=1.2.3-4.5.6-7.0.8&moves=DUL";
const FRAGMENT = { "hx-request": "true" };
const POLL = { ...FRAGMENT, "huarongdao-seen": "pending" };

/** A site whose solver has no answer ready until it is released, and notes who asks. */
function heldBack() {
  const { solver } = createSite();
  const askers = [];
  const held = {
    ask: async () => {},
    peek: (_, asker) => void askers.push(asker),
  };
  return { site: createSite({ solver: held }), askers, release: () => Object.assign(held, solver) };
}

test("a review can be stepped through before it is ready, and is announced once", async () => {
  const { site, release } = heldBack();
  const first = await site.visitor().get(`/play/review?${LINK}`);
  expect([first.said, first.find(".plot")]).toEqual(["The start. Working out the review…", null]);
  const { visitor } = first;
  const stepped = await visitor.get(first.find("#next").getAttribute("href"), FRAGMENT);
  expect(stepped.said).toBe("1 of 3: Tile 5 down to b3.");
  const poll = stepped.find("#poll").getAttribute("hx-get");
  expect((await visitor.get(poll, POLL)).status).toBe(204);

  release();
  const refreshed = await stepped.follow("Refresh");
  for (const ready of [refreshed, await visitor.get(poll, POLL)]) {
    expect(ready.said).toMatch(/^The review is ready\. 1 of 3/);
    expect([ready.all(".plot").length, ready.find("#poll")]).toEqual([1, null]);
  }
  expect((await refreshed.follow("Step on")).said).toMatch(/^2 of 3/);
});

test("practice waits for its review, and its poll then loads the page", async () => {
  const { site, release } = heldBack();
  const page = await site.visitor().get(`/play/practice?${LINK}`);
  expect(page.text()).toContain("Working out the review");
  expect((await page.visitor.get(page.address, POLL)).status).toBe(204);
  release();
  expect((await page.follow("Refresh")).find("#show")).not.toBeNull();
  expect((await page.visitor.get(page.address, POLL)).headers.get("hx-redirect")).toBe(page.address);
});

test("each player has a share; visitors with no cookie have one between them", async () => {
  const { site, askers } = heldBack();
  const won = await (await site.visitor().get("/play?board=1.2.3-4.5.6-7.0.8")).type("DUL");
  const askerOf = async (visitor, address) => (await visitor.get(address)) && askers.at(-1);
  const review = `${won.address}/review`;
  const owner = await askerOf(won.visitor, review);
  const strangers = [await askerOf(site.visitor(), review), await askerOf(site.visitor(), review)];
  expect([strangers[0] === strangers[1], owner === strangers[0]]).toEqual([true, false]);
});

test("a long history lists every move, a page at a time", async () => {
  const { board, moves } = wanderingGame(5, 4000, 1);
  const won = await (await createSite().visitor().get(`/play?board=${board}`)).type(moves);
  const first = await won.visitor.get(`${won.address}/history`);
  const second = await first.follow("More");
  expect([first, second].map((page) => page.all("main ol li").length)).toEqual([2000, won.game.moves - 2000]);
  expect(second.find("main ol").getAttribute("start")).toBe("2001");
});
