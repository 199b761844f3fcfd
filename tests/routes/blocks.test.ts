import { decode } from "jpeg-js";
import { expect, test } from "vitest";
import { NOOK, OPEN, PENNANT, VAST } from "../support/plain-blocks.ts";
import { raceWith, startRound } from "../support/races.ts";
import { createSite } from "../support/site.ts";
import { sharedSolver } from "../support/solver.ts";

const play = (board, site = createSite()) => site.visitor().get(`/play?board=${encodeURIComponent(board)}`);

function siteThatSearchesFor(budgetMs) {
  const solver = sharedSolver();
  const ask = (job, ...rest) => solver.ask({ ...job, budgetMs }, ...rest);
  const peek = (job, ...rest) => solver.peek({ ...job, budgetMs }, ...rest);
  return createSite({ solver: { ...solver, ask, peek } });
}

/** Its searches give up at once. Puzzles that are small enough for a table are still solved. */
const impatientSite = () => siteThatSearchesFor(1);
/** Only memory stops its searches, so what they find does not depend on how busy the machine is. */
const patientSite = () => siteThatSearchesFor(3_600_000);

async function followHints(start) {
  let page = start;
  while (page.game.status !== "won") page = await (await page.type("hint")).type("play");
  return page;
}

test("clicks, move text and words all move a piece of any shape, and walls are named", async () => {
  const fresh = () => play(NOOK);
  const page = await fresh();
  expect(["a3", "c2", "c1"].map((cell) => page.text(`#cell-${cell}`))).toEqual([
    "a3, Wall",
    "c2, Corner B",
    "c1, Empty",
  ]);
  const down = "AA../AA.B/#CBB/##.. to ..AA/..AA/#.../##..";
  for (const command of ["d1D", "c2d", "corner b down", "b down", "corner down", "拐角块B向下", "b to d2"])
    expect((await (await fresh()).type(command)).game.board, command).toBe(down);
  const clicked = await (await page.click("c2")).click("d3");
  expect([clicked.game.board, clicked.said]).toEqual([down, expect.stringContaining("Corner B down onto d2 to d3")]);
  expect((await clicked.type("undo")).game.board).toBe(NOOK);
  expect((await (await fresh()).click("a3")).said).toContain("a3 is a wall");
  expect((await (await fresh()).type("c left")).said).toContain("a wall is in the way");
  expect((await (await fresh()).type("where b")).said).toContain("Corner B, d1, c2 and d2");
  expect((await (await fresh()).type("gaps")).said).toBe("Gaps: c1, c3, d3, c4, d4.");
  expect((await (await fresh()).type("board")).said).toContain(
    "Row 3: Wall, Small square C, Empty, Empty. Row 4: Wall, Wall, Empty, Empty. a1 is top left, and d4 bottom right. The exit is right of d1 to d2.",
  );
});

test("the goal can be asked for, and says where any piece of a shape will do", async () => {
  expect((await (await play(NOOK)).type("目标")).said).toMatch(
    /^Put Big square A on c1 to d2\. Row 1: anything, anything, Big square A/,
  );
  expect((await (await play("AB./C.. to .../.ab")).type("goal")).said).toMatch(
    /^Put any small square on b2 and any small square on c2\./,
  );
});

test("the far corner of the largest tray can be played, stored, undone and pictured", async () => {
  const empty = Array(12).fill(".".repeat(12)).join("/");
  const page = await (await play(`${empty.replace(/\.\.$/, "AB")} to ${empty.replace(".", "A")}`)).type("k12U");
  const moved = await (await page.reload()).type("lima 12 up");
  expect([moved.game.moves, moved.text("#cell-l11"), moved.text("#cell-k11")]).toEqual([
    2,
    "l11, Small square B",
    "k11, Small square A",
  ]);
  expect(moved.all("#choices button")).toHaveLength(120);
  const picture = await moved.visitor.get(moved.find('meta[property="og:image"]').getAttribute("content"));
  expect([picture.status, decode(picture.bytes).width]).toEqual([200, 1200]);
  expect((await moved.type("undo")).text("#cell-l12")).toBe("l12, Small square B");
});

test("a picture shows the goal's piece in red, where it now stands", async () => {
  const page = await (await play("A../... to .../..A")).type("a1R");
  const { data } = decode(
    (await page.visitor.get(page.find('meta[property="og:image"]').getAttribute("content"))).bytes,
  );
  const isRed = (x, y) => data[(y * 1200 + x) * 4] > 150 && data[(y * 1200 + x) * 4 + 1] < 80;
  expect([isRed(440, 230), isRed(600, 230)]).toEqual([false, true]);
});

test("Pennant's par is 59, and hints win it in that many", async () => {
  const page = await createSite({ limiter: undefined }).visitor().get("/klotski/pennant");
  expect([page.game.board, page.find("#game").getAttribute("data-par"), page.text("h1")]).toEqual([
    PENNANT,
    "59",
    "Pennant",
  ]);
  const won = await followHints(page);
  expect(won.game.moves).toBe(59);
  const review = await won.visitor.get(`${won.address}/review`);
  expect(review.text()).toContain("Perfect play takes 59 moves. Played: 59 moves.");
});

test("a win earns stars, which show on its shelf, and leads on to the next", async () => {
  const site = createSite();
  const hinted = await followHints(await site.visitor().get("/klotski/courtyard-1"));
  const link = new URL(
    (await hinted.visitor.get(`${hinted.address}/share`)).html
      .match(/http:[^"<]*&amp;moves=[\w-]+/)[0]
      .replace("&amp;", "&"),
  );
  const won = await (await site.visitor().get("/klotski/courtyard-1")).play(link.searchParams.get("moves").split("-"));
  expect((await won.follow("Next level")).text("h1")).toBe("Courtyard 2");
  const shelf = await won.follow("Back");
  expect([shelf.all(".card").length, shelf.text(".stars")]).toEqual([60, "★★★"]);
});

test("the shelf of classics gives each one's author and year, and L'Âne Rouge is the level that it always was", async () => {
  const me = createSite().visitor();
  const shelf = await (await me.get("/klotski")).follow("round the world");
  expect(shelf.all(".card small").map((small) => small.textContent.replace(/\W+$/, ""))).toEqual(
    expect.arrayContaining(["Lewis W. Hardy, 1909", "Sam Loyd, 1914", "Henry Dudeney, 1917", "Par 23", "Par 149"]),
  );
  expect((await me.get("/klotski/ane-rouge")).text("h1")).toBe((await me.get("/klotski/heng-dao-li-ma")).text("h1"));
});

test.each(["mas-puzzle", "courtyard-45"])(
  "the coach teaches %s goal by goal, and its solution has stages",
  async (slug) => {
    let page = await (await createSite({ limiter: undefined }).visitor().get(`/klotski/${slug}`)).type("teach");
    expect((await page.type("solution")).all(".stages li").length).toBeGreaterThan(1);
    page = await page.reload();
    const goals = new Set();
    while (page.game.status !== "won") {
      goals.add(page.find("#game").getAttribute("data-goal"));
      expect(page.all(".marks.coached .place").length).toBeGreaterThan(0);
      page = await page.type(page.find("#play-hint") ? "play" : "teach");
    }
    expect([goals.size > 1, page.game.moves]).toEqual([true, +page.find("#game").getAttribute("data-par")]);
  },
);

test("a puzzle with no solution says so without naming Cao Cao", async () => {
  expect((await (await play("AB. to B.A")).type("hint")).said).toBe(
    "This board has no solution: no moves can reach its goal.",
  );
});

test("a puzzle that is too large can be played, and is never called unsolvable", async () => {
  const page = await (await play(VAST, impatientSite())).type("f4D");
  expect(page.game.moves).toBe(1);
  let asked = page;
  for (const command of ["hint", "teach", "par"]) {
    asked = await asked.type(command);
    expect(asked.said).toMatch(/^No solution was found.*may still have one/);
  }
  expect(asked.find("#game").hasAttribute("data-par")).toBe(false);
});

test("hints that are not proved say so, and still lead to the win", async () => {
  const hinted = await (await play(OPEN, patientSite())).type("hint");
  expect(hinted.said).toContain("At most");
  expect((await followHints(hinted)).game.moves).toBe(+hinted.find("#game").getAttribute("data-remaining"));
});

test("a class can be set any block puzzle, with its goal on the worksheet", async () => {
  const site = impatientSite();
  const list = `Pennant\nNook: ${NOOK}\n${VAST}`;
  const made = await (await site.visitor().get("/classes/new")).submit("#puzzles", { puzzles: list });
  const code = made.text("[data-class-code]");
  const { visitor: pupil } = await (await site.visitor().get("/join")).submit("#code", { code, name: "Ann" });
  const titles = await Promise.all([1, 2, 3].map(async (n) => (await pupil.get(`/classes/${code}/${n}`)).text("h1")));
  expect(titles).toEqual(["Pennant", "Nook", "A custom board"]);
  const won = await followHints(await pupil.get(`/classes/${code}/2`));
  expect([won.game.moves, won.text("h1")]).toEqual([2, "Nook"]);
  await (await pupil.get(`/classes/${code}/3`)).type("f4D");
  const sheet = await pupil.get(`/classes/${code}/worksheet`);
  expect([sheet.all("figure .drawing").length, sheet.text()]).toEqual([
    3,
    expect.stringContaining("No solution found"),
  ]);
  expect((await made.reload()).status).toBe(200);
  const csv = await made.visitor.get(`${made.address}/results.csv`);
  expect(csv.html).toMatch(/Ann,3,.*,1,1,,No,/);
});

test("a race on a block puzzle ranks those who did not finish by how far they got", async () => {
  const site = createSite();
  const { host, address, racers } = await raceWith(site, ["Ann", "Bo"], { puzzles: NOOK });
  await startRound(site, host, address);
  await (await racers[0].get(address)).type("b3RD");
  await (await racers[1].get(address)).type("d1DD");
  await host.post(address, { end: 1 });
  expect((await host.get(address)).all("[data-racer]").map((row) => row.textContent)).toEqual([
    expect.stringMatching(/^1Bo1 move to go/),
    expect.stringMatching(/^2Ann3 moves to go/),
  ]);
});

test("only a lettered board's page loads the styles for one", async () => {
  const sheets = async (board) =>
    (await play(board)).all("link[rel=stylesheet]").map((link) => link.getAttribute("href").split(/[/-]/)[2]);
  expect([await sheets("heng-dao-li-ma"), await sheets(NOOK)]).toEqual([["game"], ["game", "blocks"]]);
});

test("a click on the marked goal takes the piece the whole way there", async () => {
  const selected = await (await play("AA../AA.. to ..AA/..AA")).click("a1");
  expect((await selected.click("c1")).game).toMatchObject({ status: "won", moves: 1 });
});
