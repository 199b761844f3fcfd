import assert from "node:assert/strict";
import { solveKlotski } from "../support/plain.ts";
import { rows, SHORT } from "../support/races.ts";
import { codesOn, useCode } from "../support/school.ts";

// This is one of everything that a class does. The harnesses interrupt its POSTs and send them again, and the day must
// come out the same, with nothing lost, doubled or half done.

const DAILY_SOLUTION = solveKlotski("CCHH/CCHH/VSS./V.SS/HHHH").join(" ");

function ok(page) {
  assert.equal(page.status, 200, `${page.address}: ${page.said}`);
  return page;
}

async function win(page) {
  let now = ok(page);
  while (now.game.status !== "won") now = ok(await ok(await now.type("hint")).type("play"));
  return now;
}

/** Does `work`, and checks that a live page which was opened before it would hear of it. */
async function watched(visitor, address, work) {
  const poll = ok(await visitor.get(address)).find("#poll");
  const result = await work();
  const headers = { ...JSON.parse(poll.getAttribute("hx-headers")), "hx-request": "true" };
  assert.equal((await visitor.get(poll.getAttribute("hx-get"), headers)).status, 200, `${address} missed a change`);
  return result;
}

/** `visitor` gives a new browser, and `wait` lets that many milliseconds pass. */
export async function schoolDay({ visitor, wait }) {
  const taught = await setUpClass(visitor());
  const pupils = await joinClass(taught, visitor);
  await playAlone(pupils.ann);
  const raceAddress = await race(taught, pupils, wait);
  await tidyUp(taught, pupils);
  await checkResults(pupils, raceAddress);
  await moveToAnotherComputer(pupils, visitor());
  await mergeAndErase(taught, pupils, visitor);
  await deleteClass(taught, pupils, visitor());
}

async function setUpClass(teacher) {
  const made = ok(await (await teacher.get("/classes/new")).submit("#puzzles", { puzzles: `${SHORT}\n1 2/0 3` }));
  const { address } = made;
  const change = (path, selector, fields) =>
    watched(teacher, address, async () => ok(await (await teacher.get(address + path)).submit(selector, fields)));
  await change("", "[name=ranking]");
  await change("/sets/new", "#puzzles", { puzzles: "1 2 3/4 5 6/7 0 8", "set-title": "Week 2" });
  await change("/roster", "[name=roster]", { roster: "Ann\nBo" });
  return { teacher, address, change, code: made.text("[data-class-code]") };
}

const puzzlesOn = (page) => page.all("a.card").map((card) => card.getAttribute("href"));

/** One pupil takes a name from the roster, one uses their card, and one is not on the roster. */
async function joinClass({ teacher, address, code }, visitor) {
  const join = async (name) =>
    ok(await (await visitor().get("/join")).submit("#code", { code, name, new: "yes" })).visitor;
  const ann = await watched(teacher, address, () => join("Ann"));
  const cy = await watched(teacher, address, () => join("Cy"));
  await join("Di");
  const cards = codesOn(await teacher.get(`${address}/cards`));
  assert.equal(cards.length, 4);
  const bo = visitor();
  ok(await (await bo.get("/me")).submit("[name=player-code]", { "player-code": cards[1] }));
  assert.notDeepEqual(codesOn(await (await ann.get("/me")).submit("[name=make-code]")), [cards[0]]);

  for (const pupil of [ann, bo, cy]) assert.equal(puzzlesOn(await pupil.get(`/classes/${code}`)).length, 3);
  for (const puzzle of puzzlesOn(await ann.get(`/classes/${code}`)))
    await watched(teacher, address, async () => {
      const page = await ann.get(puzzle);
      assert.equal((await page.type(page.game.board === SHORT ? "L L" : "L")).game.status, "won");
    });
  return { ann, bo, cards };
}

async function playAlone(pupil) {
  await win(await pupil.get("/learn/first-tiles/1"));
  assert.equal((await pupil.get("/learn/first-tiles")).address, "/learn/first-tiles/2");
  const daily = await pupil.get(`/daily/2026-01-01/klotski`);
  assert.equal((await daily.type(DAILY_SOLUTION)).game.status, "won");
}

async function race({ teacher, address: classAddress }, { ann, bo }, wait) {
  const form = await teacher.get(`${classAddress}/races/new`);
  const { address } = ok(await form.submit("#make", { puzzles: SHORT }));
  const press = async (visitor, button) => ok(await (await visitor.get(address)).submit(button));
  for (const racer of [ann, bo]) await watched(teacher, address, () => press(racer, "#join-race"));
  await watched(teacher, address, () => press(teacher, "button[name=start]"));
  await wait(3000);
  for (const racer of [ann, bo, bo, ann]) ok(await (await racer.get(address)).type("L"));

  const next = await press(teacher, "button[name=rematch]");
  const joined = await press(ann, "button[name=rematch]");
  assert.deepEqual([joined.address, rows(joined).map(([name]) => name)], [next.address, ["Ann"]]);
  return address;
}

/** Reads back what the morning left, after whatever has happened to the server since. */
async function checkResults({ ann }, raceAddress) {
  assert.equal((await ann.get("/learn/first-tiles")).address, "/learn/first-tiles/2");
  assert.ok((await ann.get("/daily/2026-01-01")).find("[data-result=klotski]"), "the daily win was lost");
  const finished = rows(await ann.get(raceAddress)).filter(([, rank]) => rank);
  assert.deepEqual(finished.map(([name]) => name).sort(), ["Ann", "Bo"]);
}

/** A puzzle is taken out of one set, the other set is removed, and two rows are merged and one removed. */
async function tidyUp({ teacher, address, change, code }, { ann }) {
  const ranking = async () => (await teacher.get(`/classes/${code}/projector`)).text("#ranks");
  const links = (await teacher.get(address)).all(".set-list a");
  const [first, week2] = links.map((link) => link.getAttribute("href").slice(address.length));
  assert.match(await ranking(), /Ann\D*3/);
  await change(first, "#puzzles", { puzzles: SHORT });
  assert.match(await ranking(), /Ann\D*2/);
  await change(week2, "button[name=remove]");
  assert.match(await ranking(), /Ann\D*1/);
  assert.equal(puzzlesOn(await ann.get(`/classes/${code}`)).length, 1);
  const pages = (await teacher.get(address))
    .all("a[data-pupil]")
    .map((link) => link.getAttribute("href").slice(address.length));
  await change(pages[2], "#name", { name: "Cyril" });
  await change(pages[2], "[name=new-card]");
  await change(pages[2], "[name=release]");
  // If a merge is sent twice, the second finds the other row gone.
  await (await teacher.get(address + pages[1])).submit("#other", { other: pages[2].split("/").at(-1) });
  await change(pages[3], "[name=remove]");
  assert.equal(codesOn(await teacher.get(`${address}/cards`)).length, 2);
}

/** Progress that was made before the code was typed is added to the pupil's. */
async function moveToAnotherComputer({ cards }, computer) {
  const begun = ok(await (await computer.get("/klotski/opening-1")).submit("#choices button"));
  const asked = await (await computer.get("/me")).submit("[name=player-code]", { "player-code": cards[0] });
  assert.deepEqual(codesOn(await asked.submit("[name=add][value=yes]")), [cards[0]]);
  assert.equal((await computer.get("/klotski/opening-1")).address, begun.address);
}

/** Bo joins another class on a new computer, adds that to his card, replaces the code, and then erases everything. */
async function mergeAndErase({ teacher, address }, { cards }, visitor) {
  const club = ok(await (await visitor().get("/classes/new")).submit("#puzzles", { puzzles: SHORT }));
  const code = club.text("[data-class-code]");
  const computer = visitor();
  ok(await (await computer.get("/join")).submit("#code", { code, name: "Bobby" }));
  ok(await (await computer.get(`/classes/${code}/1`)).type("L L"));
  ok(await (await useCode(computer, cards[1])).submit("[name=add][value=yes]"));
  assert.match((await computer.get(`/classes/${code}`)).text(), /Solved/);

  const [replaced] = codesOn(ok(await (await computer.get("/me")).submit("[name=replace-code]")));
  assert.equal((await useCode(visitor(), cards[1])).status, 404);
  // If this is sent twice, the second finds the player gone already.
  await (await computer.get("/me")).submit("[name=erase]");
  assert.equal((await useCode(visitor(), replaced)).status, 404);
  for (const page of [await teacher.get(address), await club.reload()])
    assert.doesNotMatch(page.text("#progress"), /Bo/);
}

async function deleteClass({ teacher, address }, { cards }, computer) {
  const moved = ok(await (await teacher.get(address)).submit("[name=new-link]"));
  assert.equal((await teacher.get(address)).status, 404);
  await moved.submit("[name=delete]");
  assert.equal((await moved.reload()).status, 404);
  assert.match(ok(await useCode(computer, cards[0])).said, /class has been deleted/);
}
