import { findLevel } from "../../src/puzzles/registry/levels.ts";
import { solveKlotski } from "./plain.ts";

export const codesOn = (page) =>
  page.all("[data-player-code]").map((element) => element.getAttribute("data-player-code"));
export const useCode = async (me, code) => (await me.get("/me")).submit("#player-code", { "player-code": code });
export const score = async (me) => +(await me.get("/me")).text("[data-score]");
export const win = async (me, slug, address = `/klotski/${slug}`) =>
  (await me.get(address)).play(solveKlotski(findLevel(slug).board));

/** A pupil's page, reached from the teacher's. Without a name, it is the first pupil's. */
export async function pupilPage(teacherPage, name) {
  const links = (await teacherPage.reload()).all("a[data-pupil]");
  return await teacherPage.visitor.get(links.find((link) => !name || link.textContent === name).getAttribute("href"));
}

/** Makes a class. `roster` is pasted if it is given, and the other fields go with the form. */
export async function newClass(site, { roster, ...fields } = {}) {
  const teacher = await (await site.visitor().get("/classes/new")).submit("#puzzles", {
    puzzles: "opening-1",
    ...fields,
  });
  if (roster) await teacher.submit("[name=roster]", { roster });
  const code = teacher.text("[data-class-code]");
  return {
    teacher,
    code,
    first: `/classes/${code}/1`,
    join: async (me, name, more = {}) => (await me.get("/join")).submit("#code", { code, name, ...more }),
    cards: async () => codesOn(await teacher.visitor.get(`${teacher.address}/cards`)),
    /** Each row of the teacher's table, as text. */
    table: async () => (await teacher.reload()).all("#pupils tr").map((row) => row.textContent),
  };
}
