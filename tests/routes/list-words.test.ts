import { expect, test } from "vitest";
import { newClass } from "../support/school.ts";
import { createSite } from "../support/site.ts";

const NOTATION = /[VCHS.]{4}\/|\d \d\/\d/;

async function namesFrom(puzzles) {
  const { teacher } = await newClass(createSite(), { puzzles });
  return teacher
    .all("thead th")
    .slice(1)
    .map((th) => th.firstChild.textContent.replace(/^\d+\. /, "").trim());
}

test.each([
  ["Level 1|level1|LEVEL 1.|第一关|第 1 關|关卡1|华容道第1关|Klotski level 1|Ｌｅｖｅｌ　１", "Opening 1"],
  ["第十二关|Level #12", "Opening 12"],
  ["3乘3|三乘三|3 by 3|3-by-3|三阶|8 puzzle|八数码|Numbers 3×3|数字华容道 3×3|3x3 puzzle|3×3数字华容道", "Numbers 3×3"],
  ["15 puzzle|15-puzzle|the fifteen puzzle", "Numbers 4×4"],
])("each of %s is read as %s", async (typed, name) => {
  const lines = typed.split("|");
  expect(await namesFrom(lines.join("\n"))).toEqual(lines.map(() => name));
});

test.each([
  "1. Level 1\n2. 3x3\n3. 横刀立马",
  "1) Opening 1\n2) 3 x 3\n3) VCCV/VCCV/VHHV/VSSV/S..S",
  "1、第1关\n2、3乘3\n3、横刀立马",
  "①第一关\n②3x3\n③横刀立马",
  "（1）第1关\n\n（2）3*3\n\n（3）横刀立马",
  "- level 1\n- 8-puzzle\n- heng dao li ma",
  "1.Level 1\n2.3x3\n3.Blade Across the Saddle",
])("the numbered list %j is read", async (list) => {
  expect(await namesFrom(list)).toEqual(["Opening 1", "Numbers 3×3", "Blade Across the Saddle"]);
});

test("a row of tiles that begins like a numbered line keeps its first tile", async () => {
  const { teacher, join, first } = await newClass(createSite(), { puzzles: "1.2.3-4.5.6-0.7.8" });
  const { visitor } = await join(teacher.visitor, "Ann");
  expect((await visitor.get(first)).game.board).toBe("1 2 3/4 5 6/0 7 8");
});

const UNCLEAR = [
  ["Klotski", "Which level?"],
  ["华容道", "Which level?"],
  ["Level 1\n2. Huarong Dao", "Line 2 (Huarong Dao): Which level?"],
  ["数字华容道", "Which size?"],
  ["Opening 1 2", "not a puzzle"],
  ["Level 999", "not a puzzle"],
  ["12 puzzle", "not a puzzle"],
  ["some easy ones", "not a puzzle"],
  ["简单一点的", "not a puzzle"],
  ["Week 1 puzzles\nLevel 1", "not a puzzle"],
];

test.each(["/classes/new", "/races/new"].flatMap((form) => UNCLEAR.map((each) => [form, ...each])))(
  "on %s, %j is answered in words, and is kept",
  async (form, puzzles, answer) => {
    const page = await (await createSite().visitor().get(form)).submit("#puzzles", {
      puzzles,
      pick: undefined,
      listed: undefined,
    });
    expect([page.status, page.said]).toEqual([422, expect.stringContaining(answer)]);
    expect(page.text("main")).not.toMatch(NOTATION);
    expect(page.text("#puzzles")).toBe(puzzles);
  },
);

test("what is good to start with is easy", async () => {
  const notes = (await createSite().visitor().get("/classes/new")).all(".picker small").map((note) => note.textContent);
  const pars = notes.flatMap((note) => /^Par (\d+)/.exec(note)?.[1] ?? []).map(Number);
  expect(pars.length).toBeGreaterThan(5);
  expect(Math.max(...pars)).toBeLessThan(20);
});

test("a board of the teacher's own is a picture, which can be unticked", async () => {
  const { teacher } = await newClass(createSite(), { puzzles: "Mine: VVVV/VVVV/SSHH/CC../CC..\nopening-1" });
  const form = await teacher.visitor.get(teacher.find(".set-list a").getAttribute("href"));
  expect([
    form.all(".picker label:has([checked]) b").map((name) => name.textContent),
    form.find("#typed-list[open]"),
  ]).toEqual([["Mine", "Opening 1"], null]);
  const saved = await form.submit("#puzzles", { puzzles: form.text("#puzzles"), pick: "opening-1" });
  expect(saved.all("thead th").length).toBe(2);
});

test.each(["Openings 7-9", "Opening 7 - 9", "levels 7 to 9", "7到9关", "第七到九关", "第 7–9 關"])(
  "%s is three levels",
  async (range) => {
    expect(await namesFrom(range)).toEqual(["Opening 7", "Opening 8", "Opening 9"]);
  },
);
