import assert from "node:assert/strict";
import { raceWith } from "../support/races.ts";

/** Joins Ann's race as Bo. */
async function joinAsBo(listener, server) {
  const { host, address, racers } = await raceWith(server, ["Ann"]);
  await listener.open(address, [/ link\.$/]);
  await listener.pressUntil("Tab", / entry/);
  await listener.enter("Bo", /race as Bo/, /^Page has/);
  const start = async () => (await host.get(address)).submit("button[name=start]");
  return { address, ann: racers[0], start };
}

async function raceAFriend(listener, server) {
  const { address, ann, start } = await joinAsBo(listener, server);
  // A busy machine may miss part of the countdown.
  await listener.after("the host starts", start, /^[123]$/, /Go!/, /a1 is top left/);
  const finish = async () => (await ann.get(address)).type("L L");
  await listener.after("Ann finishes", finish, /Ann.* finished/);
  await listener.press("o", /Ann.*Bo/);
  await listener.press("Left", /left to a3/);
  await listener.press("Left", /2nd/);
}

/** Without "I am ready", Orca would stay in browse mode after these keys, and Left would read instead of slide. */
async function readTheLobbyFirst(listener, server) {
  const { address, start } = await joinAsBo(listener, server);
  const code = address.slice(-5);
  await listener.pressUntil("h", /I am ready/);
  const heard = listener.record();
  await listener.pressUntil("Down", /^Link for your friends/);
  const spelling = [...code].join(", ");
  assert.equal(heard().filter((phrase) => phrase.includes(spelling)).length, 1);
  assert.ok(!heard().some((phrase) => phrase.includes(code)));

  await listener.pressUntil("shift+h", /I am ready/);
  await listener.press("Down", /^I am ready push button/);
  await listener.press("Return", /^Ready\./, "Focus mode");
  await listener.press("Down", /^Ready\./);
  await listener.after("the host starts", start, /^[123]$/, /Go!/, /a1 is top left/);
  await listener.press("Left", /left to a3/);
}

/** On arrival, H is the screen reader's key for headings on either puzzle, and not the game's key for a hint. */
async function readBeforePlaying(listener) {
  for (const path of ["/numbers/3x3", "/klotski/opening-1"]) {
    await listener.open(path, [/^Put the numbers in order|^Bring Cao Cao down/]);
    // A board that took focus by itself would have done so by now.
    await listener.after("a pause", () => new Promise((resolve) => setTimeout(resolve, 2000)));
    await listener.press("h", /heading level/);
  }
}

async function mistypeACode(listener) {
  await listener.open("/join", [/ link\.$/]);
  await listener.pressUntil("Tab", / entry/);
  await listener.enter("AAAAA", /^No race has the code/);
}

export const RACING_SCENARIOS = {
  race: raceAFriend,
  lobby: readTheLobbyFirst,
  arrival: readBeforePlaying,
  code: mistypeACode,
};
