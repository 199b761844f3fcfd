import { act, confirmed, type } from "../support/browser.ts";

const LEVEL = "/klotski/heng-dao-li-ma";

/** Makes a class, joins it in the same browser, and makes a move. Gives the teacher's address. */
async function startLesson(page) {
  await page.fill("#puzzles", "opening-1\n3x3");
  await page.click("main button.primary");
  await page.waitForURL("**/teacher/*");
  const [teacher, code] = [page.url(), await page.getAttribute("[data-class-code]", "data-class-code")];
  await page.click("[name=ranking]");
  await page.waitForSelector("[name=ranking][value=off]");
  await page.goto(`/join?code=${code}`);
  await page.fill("#name", "小明");
  await page.press("#name", "Enter");
  await page.click(".card");
  await act(page, "#hint");
  return { teacher, code };
}

/** Makes a race and joins it. Gives its address. */
async function joinOwnRace(page) {
  await page.fill("#puzzles", "1 2 3/4 5 6/0 7 8");
  await page.click("#make");
  await page.fill("#name", "小明");
  await page.press("#name", "Enter");
  await page.waitForSelector("[data-racer]");
  return page.url();
}

async function startOwnRace(page) {
  const address = await joinOwnRace(page);
  await page.click("#start");
  await page.waitForSelector("#game");
  return address;
}

async function finishOwnRace(page) {
  const address = await startOwnRace(page);
  await type(page, "L L");
  await page.waitForSelector(".podium");
  return address;
}

const inLesson = (address) => ["/classes/new", async (page) => page.goto(address(await startLesson(page)))];

/** Every named state of every page: an address, and what to do there. */
export const STATES = {
  home: ["/"],
  levels: ["/klotski"],
  sizes: ["/numbers"],
  chapter: ["/klotski/chapters/2"],
  courses: ["/learn"],
  exercise: ["/learn/first-tiles/3", (page) => act(page, "#teach")],
  demonstration: ["/learn/soldier-pairs/1/watch"],
  today: ["/daily"],
  guide: ["/guide"],
  music: ["/music"],
  "end game": ["/end"],
  me: [
    "/me",
    async (page) => {
      await page.click("[name=make-code]");
      await page.waitForSelector("[data-player-code]");
    },
  ],
  solves: [
    "/numbers/2x2?board=0.1-3.2",
    async (page) => {
      for (const cell of ["b1", "b2"]) await act(page, `#cell-${cell}`);
      await page.goto("/me/solves/2x2");
    },
  ],
  "scanned code": ["/me?code=AAAACCCCEEEE"],
  leaving: ["/me/leave"],
  error: ["/klotski/nope"],
  "piece selected": [LEVEL, (page) => act(page, "#cell-b4")],
  "largest deal": ["/numbers/10x10"],
  won: [
    "/play?board=1.2.3-4.5.6-7.0.8",
    async (page) => {
      await type(page, "L");
      await confirmed(page, { status: "won" });
    },
  ],
  watching: [
    LEVEL,
    async (page) => {
      await act(page, "#cell-b4");
      await page.context().clearCookies();
      await page.reload();
    },
  ],
  hint: [LEVEL, (page) => act(page, "#hint")],
  unsolvable: ["/play?board=VCCV-VCCV-VVSV-VVSV-S00S", (page) => confirmed(page, { par: "none" })],
  solution: [
    LEVEL,
    async (page) => {
      await type(page, "solution");
      await page.waitForURL("**/solution");
    },
  ],
  review: ["/play/review?board=1.2.3-4.5.6-7.0.8&moves=RLRL2&at=2"],
  practice: ["/play/practice?board=1.2.3-4.5.6-7.0.8&moves=RLRL2"],
  share: ["/play/share?board=4.1.3-7.2.6-0.5.8"],
  editor: ["/editor?board=VCCV-VCCV-0HH0-0000-S00S"],
  "editor, refused": ["/editor?board=1.2-2.0"],
  privacy: ["/privacy"],
  "new class": ["/classes/new"],
  join: ["/join"],
  "class game": ["/classes/new", startLesson],
  class: inLesson(({ code }) => `/classes/${code}`),
  projector: inLesson(({ code }) => `/classes/${code}/projector`),
  worksheet: inLesson(({ code }) => `/classes/${code}/worksheet`),
  teacher: inLesson(({ teacher }) => teacher),
  term: inLesson(({ teacher }) => `${teacher}/term`),
  cards: [
    "/classes/new",
    async (page) => {
      await page.goto(`${(await startLesson(page)).teacher}/cards`);
      await page.waitForSelector("[data-player-code]");
    },
  ],
  "set picker": inLesson(({ teacher }) => `${teacher}/sets/new`),
  "new race": ["/races/new"],
  lobby: ["/races/new", joinOwnRace],
  "race's host": ["/races/new", async (page) => page.goto(`${await joinOwnRace(page)}/racers`)],
  racing: ["/races/new", startOwnRace],
  "race's results": ["/races/new", finishOwnRace],
  "race's projector": ["/races/new", async (page) => page.goto(`${await finishOwnRace(page)}/projector`)],
  history: ["/play/history?board=4.1.3-7.2.6-0.5.8&moves=D2L"],
};
