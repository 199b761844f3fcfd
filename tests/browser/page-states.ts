import { expect } from "vitest";
import { contest, winInTurn } from "../support/contest.ts";
import { joinRace, raceWith, SHORT, startRound } from "../support/races.ts";
import { codesOn, newClass, pupilPage, win } from "../support/school.ts";

// Each state is reached without script, on a site of its own whose clock stands still. That costs far less than
// clicking through it in Chromium, which is then given the address and the cookies.

const LEVEL = "/klotski/heng-dao-li-ma";
const REPLAY = "board=1.2.3-4.5.6-7.0.8&moves=RLRL2";
const DAILY = "/daily/2026-01-01/klotski";
/** As long as a name may be, with nowhere to break it. */
const WIDE_NAME = "Wolfeschlegelsteinhausen";

const at =
  (address, act = (page) => page) =>
  async (site) =>
    await act(await site.visitor().get(address));

async function solve(page) {
  let now = page;
  while (now.game.status !== "won") now = await (await now.type("hint")).type("play");
  return now;
}

/** A player has begun two games, and puts one aside on this page. */
const putAsideOn = (address) => async (site) => {
  const me = site.visitor();
  for (const game of [LEVEL, DAILY]) await (await me.get(game)).submit("#choices button");
  return await (await me.get(address)).submit(".put-aside button");
};

/** A class with two sets, a roster, a race and a ranking, and a pupil who has won one puzzle and begun another. */
function inClass(show) {
  return async (site) => {
    const made = await at("/classes/new", (page) => page.submit("#puzzles", { puzzles: "opening-1\n3x3" }))(site);
    const { visitor: teacher, address } = made;
    const code = made.text("[data-class-code]");
    await made.submit("[name=ranking]");
    await teacher.post(`${address}/sets/new`, { puzzles: `${SHORT}\nopening-2`, "set-title": "Week 2" });
    await teacher.post(`${address}/roster`, { roster: `小明\n${WIDE_NAME}` });
    const race = await teacher.post(`${address}/races/new`, { puzzles: SHORT });
    const { visitor: pupil } = await at("/join", (page) => page.submit("#code", { code, name: "小明" }))(site);
    const won = await (await pupil.get(`/classes/${code}/3`)).type("L L");
    const game = await (await pupil.get(`/classes/${code}/4`)).submit("#hint");
    const teachers = (path) => teacher.get(address + path);
    return await show({ teachers, pupils: (path) => pupil.get(`/classes/${code}${path}`), race, won, game });
  };
}

const inClub = (path) =>
  at("/classes/new", async (page) => page.visitor.get((await page.submit("[name=term]")).address + path));

/** A race of two rounds, played as far as `phase`. 小明 wins each round, and the other racer never finishes. */
function inRace(phase, show) {
  return async (site) => {
    const { host, address, racers } = await raceWith(site, ["小明", WIDE_NAME], { puzzles: `${SHORT}\n${SHORT}` });
    const start = () => startRound(site, host, address);
    async function win() {
      await (await racers[1].get(address)).type("L");
      site.time.now += 1500;
      await (await racers[0].get(address)).type("L L");
    }
    const end = (round) => host.post(address, { end: round });
    const steps = {
      lobby() {},
      countdown: () => host.post(address, { start: "1" }),
      running: () => (site.time.now += 3000),
      "one home": win,
      results: () => end(1),
      finished: () =>
        start()
          .then(win)
          .then(() => end(2)),
    };
    for (const [name, step] of Object.entries(steps)) {
      await step();
      if (name === phase) break;
    }
    const [winner, other] = racers;
    const see = (visitor, path = "") => visitor.get(address + path);
    return await show({ see, host, winner, other, stranger: site.visitor() });
  };
}

/** A contest of two classes, which is over. */
function afterContest(path) {
  return async (site) => {
    const race = await contest(site, [
      ["四年级二班", "小明"],
      ["Year 4 Oak", "小明", WIDE_NAME],
    ]);
    await winInTurn(site, race, race.racers);
    return await race.host.get(race.address + path);
  };
}

/** Every named state of every page. Each gives the page, as a visitor without script has it. */
export const STATES = {
  home: at("/"),
  levels: at("/klotski"),
  sizes: at("/numbers"),
  chapter: at("/klotski/chapters/2"),
  courses: at("/learn"),
  exercise: at("/learn/first-tiles/3", (page) => page.submit("#teach")),
  "exercise, won": at("/learn/first-tiles/1", solve),
  tour: at("/learn/tour"),
  demonstration: at("/learn/soldier-pairs/1/watch"),
  today: at("/daily"),
  daily: at(DAILY),
  "daily, won": at(DAILY, solve),
  "today, won": at(DAILY, async (page) => (await solve(page)).visitor.get("/daily")),
  guide: at("/guide"),
  puzzles: at("/play"),
  settings: at("/settings"),
  music: at("/music"),
  "signing out": at("/end"),
  "me, new": at("/me"),
  me: at("/me", (page) => page.submit("[name=make-code]")),
  "home, with a game put aside": putAsideOn("/"),
  "me, with a game put aside": putAsideOn("/me"),
  solves: at("/numbers/2x2?board=0.1-3.2", async (page) => (await page.type("L U")).visitor.get("/me/solves/2x2")),
  "scanned code": inClass(async ({ teachers, game }) =>
    game.visitor.get(`/me?code=${codesOn(await teachers("/cards"))[0]}`),
  ),
  error: at("/klotski/nope"),
  "piece selected": at(LEVEL, (page) => page.click("b4")),
  "largest deal": at("/numbers/10x10"),
  picture: at("/settings", async (page) => (await page.submit("[value=picture]")).visitor.get("/numbers/4x4")),
  "friend's link": at("/play?board=VCCV-VCCV-VHHV-VSSV-S00S&moves=b4D"),
  won: at("/play?board=1.2.3-4.5.6-7.0.8", (page) => page.type("L")),
  challenge: at("/play?board=1.2.3-4.5.6-7.0.8&beat=3&ms=9000"),
  "challenge, won": at("/play?board=1.2.3-4.5.6-7.0.8&beat=3&ms=9000", (page) => page.type("L")),
  watching: async (site) => site.visitor().get((await at(LEVEL, (page) => page.click("b4"))(site)).address),
  hint: at(LEVEL, (page) => page.submit("#hint")),
  unsolvable: at("/play?board=VCCV-VCCV-VVSV-VVSV-S00S", async (page) => {
    await expect.poll(async () => (await page.reload()).find("#game[data-par=none]")).toBeTruthy();
    return page;
  }),
  solution: at(LEVEL, (page) => page.type("solution")),
  "solution on offer": at(LEVEL, async (page) => page.visitor.get(`${(await page.click("b4")).address}/solution`)),
  review: at(`/play/review?${REPLAY}&at=2`),
  practice: at(`/play/practice?${REPLAY}`),
  share: at("/play/share?board=4.1.3-7.2.6-0.5.8"),
  history: at("/play/history?board=4.1.3-7.2.6-0.5.8&moves=D2L"),
  editor: at("/editor?board=VCCV-VCCV-0HH0-0000-S00S"),
  "editor, refused": at("/editor?board=1.2-2.0"),
  "editor, any puzzle": at("/editor?board=courtyard-45"),
  "block puzzle": at("/klotski/courtyard-55", (page) => page.submit("#hint")),
  "block puzzle, with a picture of its goal": at("/klotski/mas-puzzle"),
  map: at("/play/map?board=VCCV-VCCV-VHHV-VSSV-S00S&moves=b4D"),
  "no map": at("/play/map?board=moving-day"),
  "way to a door": at("/play/map?board=pennant&hall=1&door=2&at=1"),
  "review with a map": at("/klotski/opening-1", async (page) => (await solve(page)).follow("Review")),
  courtyards: at("/klotski/courtyards"),
  "world's classics": at("/klotski/world"),
  privacy: at("/privacy"),

  "new class": at("/classes/new"),
  club: inClub(""),
  "club's plan, beside its worksheet": inClub("/weeks/10/plan"),
  "club's worksheet": inClub("/weeks/7/worksheet"),
  "answers to a worksheet": inClub("/weeks/7/answers"),
  join: at("/join"),
  "class game": inClass(({ game }) => game),
  class: inClass(({ pupils }) => pupils("")),
  projector: inClass(({ pupils }) => pupils("/projector")),
  worksheet: inClass(({ pupils }) => pupils("/worksheet")),
  teacher: inClass(({ teachers }) => teachers("")),
  "teacher of forty": async (site) => {
    const roster = Array.from({ length: 40 }, (_, i) => `Pupil ${i + 1}`).join("\n");
    const puzzles = "opening-1\nopening-2\nopening-3\n3x3\nopening-4\nopening-5\n4x4";
    const { teacher, first, join } = await newClass(site, { roster, puzzles });
    for (const name of ["Pupil 2", "Pupil 13", "Pupil 30"]) {
      const { visitor } = await join(site.visitor(), name);
      await win(visitor, "opening-1", first);
      site.time.now += 100_000;
    }
    return await teacher.reload();
  },
  pupil: inClass(async ({ teachers }) => pupilPage(await teachers(""))),
  "names to pick": inClass(async ({ teachers, game }) => {
    const code = (await (await teachers("")).submit("[name=picking]")).text("[data-class-code]");
    return await game.visitor.get(`/join?code=${code}`);
  }),
  term: inClass(({ teachers }) => teachers("/term")),
  cards: inClass(({ teachers }) => teachers("/cards")),
  roster: inClass(({ teachers }) => teachers("/roster")),
  "set picker": inClass(({ teachers }) => teachers("/sets/new")),
  "set correction": inClass(async ({ teachers }) => {
    const page = await teachers("");
    return await page.visitor.get(page.find(".set-list a").getAttribute("href"));
  }),
  "pupil's review": inClass(({ teachers, won }) => teachers(won.address)),
  "class race's lobby": inClass(({ race, game }) => game.visitor.get(race.address)),

  "new race": at("/races/new"),
  "entering a race": inClass(({ teachers }) => teachers("/races/join")),
  "correcting a race": inRace("lobby", ({ see, host }) => see(host, "/edit")),
  "contest's results": afterContest(""),
  "contest's projector": afterContest("/projector"),
  certificates: afterContest("/certificates"),
  "host's lobby": inRace("lobby", ({ see, host }) => see(host)),
  lobby: inRace("lobby", ({ see, winner }) => see(winner)),
  "lobby's projector": inRace("lobby", ({ see, host }) => see(host, "/projector")),
  countdown: inRace("countdown", ({ see, winner }) => see(winner)),
  racing: inRace("running", ({ see, winner }) => see(winner)),
  "racer home": inRace("one home", ({ see, winner }) => see(winner)),
  "race's track": inRace("one home", ({ see, stranger }) => see(stranger)),
  "race's host": inRace("one home", ({ see, host }) => see(host, "/racers")),
  "between rounds": inRace("results", ({ see, host }) => see(host)),
  "race's results": inRace("finished", ({ see, winner }) => see(winner)),
  "race's projector": inRace("finished", ({ see, host }) => see(host, "/projector")),
};

/** States that only a POST's reply shows. Each gives a page, and what to type into one field of it. A text area also needs its button. */
export const REPLIES = {
  "join, refused": async (site) => [await at("/join?code=AAAAAA")(site), "#name", "小明"],
  "name not on the roster": async (site) => {
    const { code } = await newClass(site, { roster: "Name\nAnn" });
    return [await at(`/join?code=${code}`)(site), "#name", "小明"];
  },
  "racer's name taken": async (site) => {
    const { address } = await raceWith(site, []);
    await joinRace(site, address, "小明");
    return [await at(address)(site), "#name", "小明"];
  },
  "roster to check": async (site) => [
    await STATES.roster(site),
    "#roster",
    `出席番号,氏名,メール\n1,小明,ming@example.org\n2,${WIDE_NAME},wolf@example.org`,
    "form:has(#roster) button",
  ],
  "wrong personal code": async (site) => [await at("/me")(site), "input[name=player-code]", "AAAACCCCEEEE"],
  "adding progress": async (site) => {
    const code = (await STATES.me(site)).find("[data-player-code]").getAttribute("data-player-code");
    return [await (await STATES.won(site)).visitor.get("/me"), "input[name=player-code]", code];
  },
};
