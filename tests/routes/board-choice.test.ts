import { expect, test } from "vitest";
import { createSite } from "../support/site.ts";

const TEXT = "4114-4114-3333-3333-4004";
const STANDING = "SCCS/SCCS/VVVV/VVVV/S..S";
const link = (page, board) => page.find(`#readings a[data-board="${board}"]`);

test("/play offers each reading as a link that a screen reader can tell apart, and keeps the moves", async () => {
  const visitor = createSite().visitor();
  const page = await visitor.get(`/play?board=${TEXT}&moves=a5R`);
  expect([page.status, page.all("#readings a svg").length]).toEqual([400, 2]);
  expect(link(page, STANDING).textContent).toContain("Row 3: Guan Yu, Zhang Fei, Zhao Yun, Ma Chao.");
  expect(page.text()).not.toContain("SCCS");
  const chosen = await visitor.get(link(page, STANDING).getAttribute("href"));
  expect(chosen.game.board).toBe("SCCS/SCCS/VVVV/VVVV/.S.S");
});

test("the editor keeps the text while it asks, and the choice can be undone", async () => {
  const visitor = createSite().visitor();
  const before = await visitor.get("/editor?board=0000-0CC0-0CC0-0000-0000");
  const asked = await before.submit("#text", { board: TEXT });
  expect(asked.text("#text")).toBe(TEXT);
  const chosen = await visitor.get(link(asked, STANDING).getAttribute("href"));
  expect(chosen.find("#verdict").getAttribute("data-board")).toBe(STANDING);
  expect((await chosen.submit("#undo")).text("#text")).toBe(before.text("#text"));
});

test.each([
  ["/classes/new", "2x3"],
  ["/races/new", "5 moves"],
])("%s asks about one entry at a time, and writes each answer into the list", async (path, first) => {
  const answer = (page, board, puzzles = page.text("#puzzles")) => {
    const reading = page.find(`#readings [data-board="${board}"] input`).getAttribute("value");
    return page.submit("#use-reading", { puzzles, reading });
  };
  const puzzles = `${first}\n+-+\n1 2 3\n4 5 6\n7 8\n\nAnn:\n1 2 3\n4 5\n\n3x2`;
  const form = await createSite().visitor().get(path);
  const asked = await form.submit("#puzzles", { puzzles });
  expect([asked.status, asked.text("#puzzles")]).toEqual([422, puzzles]);

  const changed = puzzles.replace("1 2 3", "2 3 1");
  expect((await answer(asked, "1 2 3/4 5 6/7 0 8", changed)).text("#puzzles")).toBe(changed);

  const next = await answer(asked, "1 2 3/4 5 6/7 0 8");
  expect(next.text("#puzzles")).toBe(`${first}\n1 2 3/4 5 6/7 0 8\n\nAnn:\n1 2 3\n4 5\n\n3x2`);
  const made = await answer(next, "1 2 3/4 0 5");
  expect([made.status, made.find("#readings")]).toEqual([200, null]);
});
