import { expect, test } from "vitest";
import { ENGINES, siteOn } from "../support/engines.ts";
import { newClass, useCode } from "../support/school.ts";

const roster = ["Name", ...Array.from({ length: 40 }, (_, i) => `Pupil ${String.fromCharCode(0x4e00 + i)}`)];

test.each(ENGINES)(
  "on %s, 1,200 pupils at one address all get in at once, though four in ten mistype",
  async (engine) => {
    const site = await siteOn(engine);
    const classes = [];
    for (let i = 0; i < 30; i++) classes.push(await newClass(site, { roster: roster.join("\n") }));
    const cards = await Promise.all(classes.map((each) => each.cards()));

    async function arrive({ join }, seat, card) {
      const me = site.visitor();
      const name = roster[seat + 1];
      const mistakes =
        seat % 10 < 4 ? [await (card ? useCode(me, "AAAAAAAAAAAA") : join(me, name, { code: "AAAAAA" }))] : [];
      const page = await (card ? useCode(me, card) : join(me, name));
      return mistakes.every(({ status }) => status === 404) && page.html.includes(`<bdi>${name}</bdi>`)
        ? "in"
        : page.said;
    }
    for (const byCard of [false, true]) {
      const results = await Promise.all(
        classes.flatMap((each, i) => cards[i].map((card, seat) => arrive(each, seat, byCard && card))),
      );
      expect([results.length, new Set(results)]).toEqual([1200, new Set(["in"])]);
    }
  },
);
