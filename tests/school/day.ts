import { expect } from "vitest";
import { seeded } from "../../src/puzzles/random.ts";
import { siteOn } from "../support/engines.ts";
import { ACTS, CHILDREN, EFFECTS } from "./acts.ts";
import { checkCards, checkClassPage, checkMyPage, checkTable } from "./checks.ts";
import { School } from "./model.ts";

const ACTS_A_DAY = 60;
/** Acts are this far apart, so that no two are at the same moment and no limit on guesses is reached. */
const ACT_MS = 10_000;

/** Plays one day for each seed. A day depends on nothing but its seed, so one that fails can be played alone. */
export async function playDays(engine, seeds) {
  const site = await siteOn(engine);
  const effects = new Set();
  for (const seed of seeds) {
    const told = [];
    try {
      await playDay(site, seed, told, effects);
    } catch (error) {
      const acts = told.map((act, i) => `${i + 1}. ${act}`).join("\n");
      error.message = `Seed ${seed} on ${engine}, after these acts:\n${acts}\n\n${error.message}`;
      throw error;
    }
  }
  expect(
    EFFECTS.filter((effect) => !effects.has(effect)),
    "what never happened",
  ).toEqual([]);
}

async function playDay(site, seed, told, effects) {
  const day = await beginDay(site, seed, (act) => told.push(act));
  await checkAll(day);
  for (let done = 0; done < ACTS_A_DAY; ) {
    site.time.now += ACT_MS;
    const computer = day.pick(day.computers);
    const had = await day.pick(ACTS)(day, computer);
    if (!had) continue;
    done++;
    for (const effect of had) effects.add(effect);
    await checkAll(day);
    await checkClassPage(day.school, computer, day.pick(day.classes));
  }
  await takeCardsHome(day);
}

async function beginDay(site, seed, say) {
  const random = seeded(seed);
  const computers = [1, 2, 3].map((n) => ({ label: `computer ${n}`, visitor: site.visitor(), tabs: [] }));
  const school = new School(() => site.time.now, computers);
  // No level is set twice, so a score gives away whose games it counts.
  const classes = [
    await createClass(site, "Maths", ["opening-1", "opening-2"]),
    await createClass(site, "Club", ["opening-3", "opening-4"]),
  ];
  const names = CHILDREN.map(({ name }) => name);
  await classes[0].page.submit("[name=roster]", { roster: ["Name", ...names].join("\n") });
  for (const name of names) school.addSeat(classes[0], name, { listed: true });
  const pick = (items) => items[Math.floor(random() * items.length)];
  return { site, school, classes, computers, say, pick, chance: (odds) => random() < odds };
}

async function createClass(site, title, levels) {
  const form = await site.visitor().get("/classes/new");
  const made = await form.submit("#puzzles", { title, puzzles: levels.join("\n") });
  const page = await made.visitor.get(made.address.split("?")[0]);
  return { title, levels, page, code: page.text("[data-class-code]"), listUntil: 0 };
}

async function checkAll({ school, classes, computers }) {
  for (const inClass of classes) {
    await checkTable(school, inClass);
    if (school.rows(inClass).some(({ owner }) => !owner.code)) await checkCards(school, inClass);
  }
  for (const computer of computers) await checkMyPage(school, computer);
}

/** Every card is tried on a new device, which checks the people who are no longer at any computer. */
async function takeCardsHome({ site, school, classes, say }) {
  for (const inClass of classes) await checkCards(school, inClass);
  for (const [i, [code, owner]] of [...school.cards].entries()) {
    say(`card ${i} is typed at home`);
    const home = { label: "home", visitor: site.visitor(), person: { knowsCode: false } };
    const page = await (await home.visitor.get("/me")).submit("#player-code", { "player-code": code });
    expect(page.status).toBe(owner ? 200 : 404);
    if (owner) school.useCard(home, owner, false);
    await checkMyPage(school, home);
  }
}
