import { expect, test } from "vitest";
import { advance } from "../../src/board/board.ts";
import { intoMoves, replayMoves } from "../../src/puzzles/moves.ts";
import { measureByMethod } from "../../src/puzzles/numbers/measure.ts";
import { numberStages } from "../../src/puzzles/numbers/stages.ts";
import { deal } from "../../src/puzzles/numbers/tiles.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { solveKlotski, solveNumbers } from "../support/plain.ts";
import { filledIn } from "../support/reviews.ts";
import { createSite } from "../support/site.ts";

const LEVEL = "/klotski/heng-dao-li-ma";
const { puzzle: numbers } = openBoard("1 2 3/4 5 6/7 0 8");
const open = (address, site = createSite()) => site.visitor().get(address);
const texts = (page, selector) => page.all(selector).map((element) => element.textContent);
const byMethod = (board) => [...numberStages(board)].map(({ text }) => text).join("");
const measure = (board, text) => measureByMethod(board, intoMoves(numbers, replayMoves(numbers, board, text)));

test.each(["2x2", "5x2", "2x5", "3x3", "4x4", "6x4"])(
  "on %s, the method costs nothing and is what would do",
  (size) => {
    const [width, height] = size.split("x").map(Number);
    for (let seed = 1; seed <= 20; seed++) {
      const board = deal({ width, height }, seeded(seed));
      const text = byMethod(board);
      const { parts, costs } = measure(board, text);
      expect(new Set(costs)).toEqual(new Set([0]));
      expect(parts.map(({ played }) => played)).toEqual(parts.map(({ wouldDo }) => wouldDo));
      expect(parts.reduce((sum, { played }) => sum + played, 0)).toBe(text.length);
    }
  },
);

test("a game that follows teach is reviewed with no mistake, though it is longer than the shortest", async () => {
  let page = await open("/play?board=1.2.7.3-9.5.4.8-6.0.15.11-13.10.14.12");
  while (page.game.status !== "won") {
    for (let asked = 0; asked < 3; asked++) page = await page.type("teach");
    page = await page.type(page.find("#game").getAttribute("data-hint"));
  }
  const review = await filledIn(await page.visitor.get(`${page.address}/review`));
  expect(texts(review, "#parts li").filter((line) => !line.includes("Well done"))).toEqual([]);
  expect(+/shortest solution takes (\d+)/.exec(review.text())[1]).toBeLessThan(page.game.steps);
  expect([review.find("#practise"), review.all(".plot circle")]).toEqual([null, []]);
  expect((await page.visitor.get(`${page.address}/practice`)).text()).toContain("no more moves");
});

test("a finished row that is broken again pays for its repair", async () => {
  const review = await open("/play/review?board=1.2.0-4.5.3-7.8.6&moves=UDUU");
  expect(texts(review, "#parts li")).toEqual(["Top row: 3 steps, 1 would do.", "Last two rows: 1 step. Well done!"]);
  expect(texts(review, ".findings h2")).toEqual([
    "Stage by stage",
    "Costly moves: 1",
    "Compared with the shortest solution",
  ]);
});

test("a 10×10 game of over 19,000 steps is measured in nine parts", () => {
  const board = deal({ width: 10, height: 10 }, seeded(1));
  const text = byMethod(board);
  const dither = (text[0] + numbers.reverseMove(text[0])).repeat(8500);
  const { parts } = measure(board, dither + text);
  expect(dither.length + text.length).toBeGreaterThan(19_000);
  expect(parts.map(({ played, wouldDo }) => played - wouldDo)).toEqual([17_000, 0, 0, 0, 0, 0, 0, 0, 0]);
});

test("the review hides the answer, and practice takes tries and shows it when asked", async () => {
  const review = await open("/play/review?board=1.2.3-4.5.6-7.0.8&moves=DUL");
  expect([review.text(), review.all(".hinted, .path")]).toEqual([expect.not.stringContaining("Better"), []]);
  expect((await review.follow("Show a better move")).said).toContain("8 left to b3");
  const asked = await review.follow("Try again from here");
  expect(asked.said).toMatch(/^Find a better move\. Your move 1 was Tile 5 down to b3\. Bring .*8.* home/);
  expect(asked.all(".hinted, .path")).toEqual([]);
  const wrong = await asked.submit("#cell-a3");
  expect([wrong.said, wrong.game.board]).toEqual([expect.stringContaining("Have another go"), asked.game.board]);
  const shown = await wrong.submit("#show");
  expect([shown.said, shown.all(".hinted").length]).toEqual([expect.stringContaining("8 left to b3"), 1]);
  const right = await wrong.submit("#cell-c3");
  expect([right.said, right.game.board]).toEqual([expect.stringContaining("Yes!"), "1 2 3/4 5 6/7 8 0"]);
  expect((await right.type("R")).game.board).toBe(right.game.board);
  expect((await (await right.follow("Finish")).follow("Back to the review")).text()).toContain("Stage by stage");
});

test("practice ends with a tally of the moves found without the answer, and a way on", async () => {
  let page = await open(`/play/practice?board=1.2.3-4.5.6-7.0.8&moves=${"DU".repeat(4)}L`);
  page = await (await page.type("L")).follow("Next one");
  page = await (await (await page.submit("#show")).type("play")).follow("Next one");
  page = await page.follow("Next one");
  page = await (await (await page.type("R")).type("L")).follow("Finish");
  expect(page.text("#tally")).toBe("You found 2 of 4 by yourself.");
  expect((await page.follow("Play this board again")).game).toMatchObject({ board: "1 2 3/4 5 6/7 0 8", steps: 0 });
});

test("a try that cannot be made says why, and questions are answered as in a game", async () => {
  const address = "/play/practice?board=1.2.3-4.5.6-7.0.8&moves=DUL";
  expect((await open(`${address}&move=<b>`)).said).toContain("<");
  expect((await open(`${address}&cell=z9&held=q`)).all("#choices button")).toHaveLength(4);
  expect((await open(`${address}&at=9`)).text()).toContain("no move “9”");
  const page = await open(address);
  const typo = await page.type("lfet");
  expect([typo.status, typo.find("#command").getAttribute("value")]).toEqual([422, "lfet"]);
  expect((await page.type("gaps")).said).toContain("b3");
});

test("a try may still be made by its address alone", async () => {
  const address = "/play/practice?board=1.2.3-4.5.6-7.0.8&moves=DUL&at=0";
  for (const tried of ["cell=c3&held=", "move=L"]) expect((await open(`${address}&${tried}`)).said).toContain("Yes!");
});

test("every move as good as the best is right, a piece can be picked up first, and the game is left alone", async () => {
  const game = await (await open(LEVEL)).type("a5RR");
  const address = `${game.address}/practice`;
  await game.type("review");
  const before = await game.reload();
  const asked = await game.visitor.get(address);
  const start = openBoard(asked.game.board);
  const distance = (board) => solveKlotski(start.puzzle.writeBoard(board)).length;
  const here = distance(start.board);
  const verdicts = [];
  for (const button of asked.all("#choices button")) {
    const steps = replayMoves(start.puzzle, start.board, button.getAttribute("value"));
    verdicts.push((await asked.submit(`#${button.id}`)).said.startsWith("Yes!"));
    expect(verdicts.at(-1)).toBe(distance(advance(start.board, steps)) < here);
  }
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
  const holding = await asked.submit("#cell-a5");
  expect(holding.said).toContain("selected");
  expect((await holding.submit(".target")).said).toMatch(/Yes!|another go/);
  expect((await game.reload()).find("[name=rev]").getAttribute("value")).toBe(
    before.find("[name=rev]").getAttribute("value"),
  );
  expect((await (await asked.follow("Finish")).follow("Back to your game")).address).toBe(game.address);
});

test("the first cell of a longer right move is a good start, and only that piece may go on", async () => {
  const moves = ["b3L", "a3R", ...solveKlotski("HHHH/HHHH/.CCS/.CCV/SSSV")].join("");
  const asked = await open(`/play/practice?board=HHHH-HHHH-0CCS-0CCV-SSSV&moves=${moves}`);
  const begun = await asked.type("a5U");
  expect(begun.said).toContain("Keep going");
  expect((await begun.type("undo")).game.board).toBe(asked.game.board);
  expect((await begun.type("a4U")).said).toContain("Yes!");
  const strayed = await begun.type("b5L");
  expect([strayed.said, strayed.game.board]).toEqual([expect.stringContaining("another go"), asked.game.board]);
});

test("practice is allowed where the review is, and holds five moves", async () => {
  const site = createSite();
  const playing = await (await open("/play?board=1.2.3-4.5.6-7.0.8", site)).play([..."DU".repeat(8)]);
  const address = `${playing.address}/practice`;
  expect((await open(address, site)).status).toBe(403);
  expect((await playing.visitor.get(address)).text()).toContain("count as help");
  expect((await open("/play/practice?board=1.2.3-4.5.6-7.0.8&moves=D")).status).toBe(403);
  await playing.type("L");
  expect((await open(address, site)).text()).toContain("4 more after this one");
});

test("the solution's stages add up to it, and the caption says which one is playing", async () => {
  const solution = await (await open(LEVEL)).submit("#solution");
  const stages = texts(solution, ".stages li");
  const lengths = stages.map((words) => +/It can be done in (\d+)/.exec(words)[1]);
  expect([lengths.reduce((a, b) => a + b), solution.all(".stages svg").length]).toEqual([81, stages.length]);
  const second = await solution.follow("Stage 2 of");
  expect(second.said).toMatch(new RegExp(`^${lengths[0]} of 81: .* Stage 2 of ${stages.length}\\. Put`));
  expect(stages[0]).toContain(/onto (.*?)\./.exec(second.said)[1]);
  expect((await second.follow("Step back")).said).toContain("Stage 1 of");
});

test("an exercise's review only replays it", async () => {
  const lessons = await open("/learn");
  for (const link of [lessons.all("a[data-lesson]")[0], lessons.all("a[data-lesson]").at(-1)]) {
    const hinted = await (await lessons.visitor.get(link.getAttribute("href"))).type("hint");
    const review = await (await hinted.type("play")).type("review");
    expect([review.find(".plot"), review.find("#practise")]).toEqual([null, null]);
    expect((await review.follow("Step on")).said).toMatch(/^1 of 1/);
  }
});

test("a game won in the fewest steps is not told that a row could have been shorter", async () => {
  const board = "8 6 7/2 5 4/3 0 1";
  const moves = solveNumbers(board).map(([way]) => way);
  const review = await open(`/play/review?board=8.6.7-2.5.4-3.0.1&moves=${moves.join("")}`);
  expect([moves.length, review.text(".findings")]).toEqual([31, expect.not.stringContaining("would do")]);
});

test("a better move that only stops sooner than the player's own says so", async () => {
  const page = await open("/play/practice?board=1.2.3-0.4.6-7.5.8&moves=L2RUL");
  expect((await page.submit("#show")).said).toContain("went too far");
  expect((await page.type("D")).said).not.toContain("too far");
});
