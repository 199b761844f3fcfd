import { createSite } from "./site.ts";

/** Two steps from solved: left, then left again. */
export const SHORT = "1 2 3/4 5 6/0 7 8";

/** Makes a race, and has these people join it. Gives the host's page, and each racer's browser. */
export async function raceWith(site, names, fields = {}) {
  const form = await site.visitor().get("/races/new");
  const lobby = await form.submit("#make", { puzzles: SHORT, ...fields });
  const racers = [];
  for (const name of names) racers.push((await joinRace(site, lobby.address, name)).visitor);
  return { host: lobby.visitor, address: lobby.address, racers };
}

export async function joinRace(site, address, name) {
  return await (await site.visitor().get(address)).submit("input[name=name]", { name });
}

/** Presses Start, and waits for the signal. */
export async function startRound(site, host, address) {
  await (await host.get(address)).submit("button[name=start]");
  site.time.now += 3000;
}

/** Each racer's name, rank and time. */
export function rows(page) {
  return page.all("[data-racer]").map((row) => ["racer", "rank", "ms"].map((name) => row.getAttribute(`data-${name}`)));
}

export const phase = (page) => page.find("#race")?.getAttribute("data-phase");

/** Follows the poll inside `part`, as the script would. */
export function poll(page, part) {
  const element = page.find(`${part} #poll`);
  const headers = { ...JSON.parse(element.getAttribute("hx-headers")), "hx-request": "true" };
  return page.visitor.get(element.getAttribute("hx-get"), headers);
}

/** A race whose first round has just been opened by every racer. */
export async function running(names, fields) {
  const site = createSite();
  const race = await raceWith(site, names, fields);
  await startRound(site, race.host, race.address);
  const boards = [];
  for (const racer of race.racers) boards.push(await racer.get(race.address));
  return { site, ...race, boards };
}
