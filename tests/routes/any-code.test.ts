import { expect, test } from "vitest";
import { raceWith, rows } from "../support/races.ts";
import { codesOn, newClass, score, win } from "../support/school.ts";
import { createSite, ORIGIN } from "../support/site.ts";

/** Sends a code with no field for a name, as the small box does. */
async function enter(visitor, code) {
  return await (await visitor.get("/join")).submit("#code", { code });
}

const fullWidth = (text) => text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
const AS_TYPED = [
  (code) => code,
  (code) => ` ${code.toLowerCase().replace(/.../g, "$&-")} `,
  (code) => fullWidth([...code].join("\u3000")),
];

async function playerWithCode(site) {
  const owner = site.visitor();
  await win(owner, "opening-1");
  const [code] = codesOn(await (await owner.get("/me")).submit("[name=make-code]"));
  return { code, points: await score(owner) };
}

test("a class's code or link leads to the question of a name, with no complaint", async () => {
  const site = createSite();
  const { code } = await newClass(site);
  const links = [`${ORIGIN}/join?lang=en&code=${code}`, `${ORIGIN}/classes/${code}/1`];
  for (const [i, typed] of [...AS_TYPED.map((write) => write(code)), ...links].entries()) {
    const asked = await enter(site.visitor(), typed);
    expect([asked.status, asked.text("h1"), asked.said]).toEqual([200, "What is your name?", undefined]);
    const fields = { code: asked.find("#code").getAttribute("value"), name: `Pupil ${i}` };
    expect((await asked.submit("#name", fields)).address).toBe(`/classes/${code}`);
  }
});

test("a race's code or link leads to its lobby, and with a name joins at once", async () => {
  const site = createSite();
  const { address } = await raceWith(site, []);
  const message = `来比赛吧：${ORIGIN}${address}?lang=zh-Hans 快点`;
  for (const typed of [...AS_TYPED.map((write) => write(address.slice(-5))), message]) {
    const lobby = await enter(site.visitor(), typed);
    expect([lobby.address, rows(lobby), !!lobby.find("input[name=name]")]).toEqual([address, [], true]);
  }
  const joined = await (await site.visitor().get("/join")).submit("#code", { code: message, name: "Ann" });
  expect(rows(joined)).toEqual([["Ann", null, null]]);
});

test("a personal code signs in, and is in no address on the way", async () => {
  const site = createSite();
  const { code, points } = await playerWithCode(site);
  for (const write of AS_TYPED) {
    const phone = site.visitor();
    expect((await enter(phone, write(code))).address).toBe("/me?did=signedIn");
    expect(await score(phone)).toBe(points);
  }
});

test("a personal code asks first where the browser has progress, or where it came in a link", async () => {
  const site = createSite();
  const { code, points } = await playerWithCode(site);
  const used = site.visitor();
  await win(used, "opening-2");
  await (await enter(used, code)).submit("[name=add][value=no]");
  expect(await score(used)).toBe(points);

  for (const mark of "?#") {
    const phone = site.visitor();
    const question = await enter(phone, `${ORIGIN}/me${mark}code=${code}`);
    expect([question.address, await score(phone)]).toEqual(["/join", 0]);
    await question.submit("[name=player-code]");
    expect(await score(phone)).toBe(points);
  }
});

test("wrong personal codes here and on /me count towards one limit", async () => {
  const site = createSite();
  const { code } = await playerWithCode(site);
  const guesser = site.visitor();
  for (let i = 0; i < 10; i++) expect((await enter(guesser, "AAAA AAAA AAAA")).status).toBe(404);
  expect((await enter(guesser, code)).status).toBe(429);
  expect((await guesser.post("/me", { "player-code": code })).status).toBe(429);
});

test.each([
  ["", "not a whole code"],
  ["AAAA AAAA AAA", "not a whole code"],
  [`${ORIGIN}/races/new`, "not a whole code"],
  ["AAAA0", "No race has the code"],
  ["AAAAAA", "No class has the code"],
  ["AAAAAAAAAAAA", "nobody’s code"],
])("%j is refused at the code's field, and kept", async (typed, words) => {
  const page = await enter(createSite().visitor(), typed);
  expect([page.status, page.address, page.said]).toEqual([404, "/join", expect.stringContaining(words)]);
  expect(page.find("#code[autofocus]").getAttribute("value")).toBe(typed);
});

test("the page for a new race offers joining one", async () => {
  const page = await createSite().visitor().get("/races/new");
  expect((await page.follow("Join a race")).text("h1")).toBe("Enter a code");
});
