import { createStore } from "../../src/store/store.ts";
import { contest } from "../support/contest.ts";
import { joinRace, raceWith, SHORT, startRound } from "../support/races.ts";
import { allRows } from "../support/rows.ts";
import { createSite } from "../support/site.ts";

// Two groups of people share a site. The fuzzer has the browsers and secrets of its own. Of the bystanders it knows
// only what a classmate could: codes to join by, names and ids.

const HOUR_S = 3600;
const last = (address) => address.split("/").at(-1);
const playerOf = (visitor) => visitor.cookies.get("player").split(".")[0];
const moveIn = (page) => page.submit("#choices button");

export async function makeWorld(database) {
  for (const table of Object.values(database.tables)) await database.db.delete(table);
  const log = [];
  const site = createSite({ store: createStore(database), limiter: undefined, log: (line) => log.push(line) });
  const own = await ownPeople(site);
  const others = await bystanders(site);
  // Last, so that the clock has not yet passed their signals.
  const counting = await raceWith(site, ["Ann"]);
  own.pages.push(await (await counting.host.get(counting.address)).submit("button[name=start]"));
  own.races.push(last(counting.address));
  await others.countDown();
  return { site, log, own, others, rows: await allRows(database) };
}

/** A class with two sets and a roster, and a pupil who has a code and games of every kind. */
async function makeClass(site, name) {
  const teacher = site.visitor();
  const made = await (await teacher.get("/classes/new")).submit("#puzzles", { puzzles: `heng-dao-li-ma\n${SHORT}` });
  const { address } = made;
  await teacher.post(`${address}/sets/new`, { puzzles: "1 2/0 3\n3x3", "set-title": "Week 2" });
  const code = made.text("[data-class-code]");
  const home = await (await site.visitor().get("/join")).submit("#code", { code, name });
  const pupil = home.visitor;
  const games = [await (await pupil.get(`/classes/${code}/2`)).type("L L")];
  const starts = ["/klotski/heng-dao-li-ma", "/learn/first-tiles/3", "/daily/2026-01-01/klotski", `/classes/${code}/1`];
  for (const start of starts) games.push(await moveIn(await pupil.get(start)));
  const me = await (await pupil.get("/me")).submit("[name=make-code]");
  return { teacher, address, code, pupil, games, me };
}

const codesOn = (page) => page.all("[data-player-code]").map((element) => element.getAttribute("data-player-code"));

async function ownPeople(site) {
  const { teacher, address, code, pupil, games } = await makeClass(site, "Ann");
  await teacher.post(`${address}/roster`, { roster: "1,Bo\n2,小明\n7,Cy" });
  await teacher.post(`${address}/remember`, { remember: "on" });
  const classRace = await teacher.post(`${address}/races/new`, { puzzles: SHORT });
  const cards = await teacher.get(`${address}/cards`);
  const pages = [...games, classRace, cards, await (await pupil.get("/numbers/2x2?board=0.1-3.2")).type("L U")];
  for (const path of ["", "/sets/new", "/roster", "/races/new", "/term"]) pages.push(await teacher.get(address + path));
  for (const path of ["/classes/new", "/races/new", "/editor?board=1.2-0.3"]) pages.push(await teacher.get(path));
  for (const path of ["/", "/me", "/end", "/learn", "/daily", "/join", `/classes/${code}`, `/classes/${code}/3`])
    pages.push(await pupil.get(path));
  for (const link of (await teacher.get(address)).all("a[data-pupil]"))
    pages.push(await teacher.get(link.getAttribute("href")));
  const club = await (await site.visitor().get("/classes/new")).submit("[name=term]");
  pages.push(club, await club.visitor.get(`${club.address}/weeks/1/plan`));
  const stranger = site.visitor();
  for (const page of ["review", "practice"])
    pages.push(await stranger.get(`/play/${page}?board=1.2.3-4.5.6-7.0.8&moves=RLRL2`));
  const correction = (await teacher.get(address)).find(`a[href^="${address}/sets/"]:not([href$="/new"])`);
  pages.push(await teacher.get(correction.getAttribute("href")));
  for (const path of ["/play?board=4.1.3-7.2.6-0.5.8", "/numbers/3x3", "/klotski/opening-3", "/learn/first-tiles/1"])
    pages.push(await stranger.get(path));
  for (const path of ["/daily/2026-01-01/numbers", games[1].address]) pages.push(await stranger.get(path));
  pages.push(await moveIn(await stranger.get("/numbers/2x4")));
  for (const path of ["/me", "/join"]) pages.push(await stranger.get(path));

  const races = [last(classRace.address)];
  const openRace = (await contest(site, [["Oaks"]])).code;
  for (const path of [`${address}/races/join`, `${classRace.address}/edit`]) pages.push(await teacher.get(path));
  for (const phase of ["lobby", "running", "results", "finished"]) {
    const puzzles = phase === "finished" ? SHORT : `${SHORT}\n2x3`;
    const { host, address: race, racers } = await raceWith(site, ["Ann", "Bo"], { puzzles });
    if (phase !== "lobby") await startRound(site, host, race);
    if (phase !== "lobby") games.push(await (await racers[0].get(race)).type(phase === "running" ? "L" : "L L"));
    if (phase === "results" || phase === "finished") await host.post(race, { end: "1" });
    for (const visitor of [host, ...racers, stranger]) pages.push(await visitor.get(race));
    for (const path of ["/racers", "/projector"]) pages.push(await host.get(race + path));
    races.push(last(race));
  }
  const ids = games.map((game) => last(game.address));
  return { pages, races, openRace, ids, code, secret: last(address), personalCodes: codesOn(cards) };
}

async function bystanders(site) {
  const { teacher, address, code, pupil, games, me } = await makeClass(site, "Vera");
  const people = [teacher, pupil];
  const pages = [...games, await pupil.get(`/classes/${code}`)];
  const races = [];
  /** Boards that nobody else may see, each until a time. */
  const boards = [];
  const hide = (board, until = Number.POSITIVE_INFINITY) => boards.push({ board, until });

  async function race(limit) {
    const made = await raceWith(site, ["Vera"], { puzzles: "4x4\n4x4", limit });
    const { rounds } = (await site.store.races.state(last(made.address), site.time.now, { exact: true })).race;
    people.push(made.host, ...made.racers);
    races.push(last(made.address));
    pages.push(await made.host.get(made.address), await made.host.get(`${made.address}/racers`));
    hide(rounds[1].board);
    return { ...made, board: rounds[0].board };
  }
  hide((await race(60)).board);
  const between = await race(60);
  await startRound(site, between.host, between.address);
  pages.push(await between.host.post(between.address, { end: "1" }));
  const running = await race(HOUR_S);
  people.push((await joinRace(site, running.address, "Walt")).visitor);
  await startRound(site, running.host, running.address);
  const racing = await moveIn(await running.racers[0].get(running.address));
  const secretGame = { id: last(racing.address), board: racing.game.board, until: site.time.now + HOUR_S * 1000 };
  pages.push(racing, await running.host.get(`${running.address}/racers`));
  races.push(last((await teacher.post(`${address}/races/new`, { puzzles: SHORT })).address));

  const counting = await race(5);
  async function countDown() {
    await counting.host.post(counting.address, { start: "1" });
    hide(counting.board, site.time.now + 3000);
  }
  const players = people.map(playerOf);
  const secrets = [last(address), ...codesOn(me), ...players];
  return { pages, races, code, players, secrets, boards, secretGame, countDown };
}
