import { expect, test } from "vitest";
import { newClass } from "../support/school.ts";
import { createSite } from "../support/site.ts";

const TWO_STEPS = "1 2 3/4 5 6/0 7 8";

test("a ranking by time puts a time that cannot be believed after the others", async () => {
  const site = createSite();
  const { teacher, join, first, code } = await newClass(site, { puzzles: TWO_STEPS });
  await (await teacher.submit("[name=ranking]")).submit("[name=byTime]");
  for (const [name, gapMs] of [
    ["Flash", 1],
    ["Slow", 9000],
    ["Quick", 2000],
  ]) {
    const pupil = site.visitor();
    await join(pupil, name);
    const begun = await (await pupil.get(first)).type("L");
    site.time.now += gapMs;
    await begun.type("L");
  }
  const ranks = (await site.visitor().get(`/classes/${code}/projector`)).all("#ranks li");
  expect(ranks.map((each) => each.textContent)).toEqual([
    "Quick 1 solved, 0 over par, 0:02.00",
    "Slow 1 solved, 0 over par, 0:09.00",
    "Flash 1 solved, 0 over par, not timed",
  ]);
});

test("the spreadsheet has a count in the same unit as par", async () => {
  const site = createSite();
  const { teacher, join, first } = await newClass(site, { puzzles: TWO_STEPS });
  const pupil = site.visitor();
  await join(pupil, "Ann");
  await (await pupil.get(first)).type("L2");
  const { html } = await teacher.visitor.get(`${teacher.address}/results.csv`);
  const [names, values] = html
    .trim()
    .split("\r\n")
    .map((line) => line.split(","));
  expect(["Moves", "Par", "Count in par’s unit"].map((name) => values[names.indexOf(name)])).toEqual(["1", "2", "2"]);
});
