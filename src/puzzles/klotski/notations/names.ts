import type { Notation } from "../../reading/notation.ts";
import { gridNotation, rowOf } from "./grid.ts";
import { type Marked, markedIn, spellMarked } from "./tiling.ts";

/** In Simplified and Traditional characters, and in pinyin. */
const PEOPLE = [
  ["曹操", "曹操", "cao cao"],
  ["关羽", "關羽", "guan yu"],
  ["张飞", "張飛", "zhang fei"],
  ["赵云", "趙雲", "zhao yun"],
  ["马超", "馬超", "ma chao"],
  ["黄忠", "黃忠", "huang zhong"],
  ["魏延", "魏延", "wei yan"],
  ["姜维", "姜維", "jiang wei"],
];
const SOLDIER = /^([小士]?[兵卒][\d一二三四甲乙丙丁]?|(soldier|bing|zu)\d?)$/;

const fold = (cell: string): string => cell.toLowerCase().replace(/[\s_-]/g, "");

/** A cell may hold a whole name, either of its characters, or the surname in pinyin. */
const PERSON = new Map(
  PEOPLE.flatMap(([hans, hant, pinyin]) =>
    [hans, hant, ...hans, ...hant, fold(pinyin), pinyin.split(" ")[0]].map((word) => [word, hans] as const),
  ),
);

const isSoldier = (cell: string): boolean => SOLDIER.test(fold(cell));

export const hasNames = (cells: string[]): boolean => cells.some((cell) => PERSON.has(fold(cell)) || isSoldier(cell));

/** A name is never soldiers, and on a square of four cells Cao Cao's name is Cao Cao. */
function asPerson(marked: Marked): Marked {
  if (!PERSON.has(marked.symbol)) return marked;
  const isCaoCao = marked.symbol === PEOPLE[0][0] && marked.shapes.includes("C");
  return { ...marked, shapes: isCaoCao ? ["C"] : marked.shapes.filter((shape) => shape !== "S") };
}

/** People's names: 张曹曹马/飞操操超/赵关羽黄/云卒卒忠/卒..卒. Other symbols are read as in tiling.ts. */
export const names: Notation = gridNotation({
  name: "names",
  claims: hasNames,
  spell(typed) {
    const cells = typed.map((cell) => PERSON.get(fold(cell)) ?? cell);
    const soldiers = typed.map((cell) => (isSoldier(cell) ? "S" : undefined));
    const marked = markedIn(cells, soldiers).map(asPerson);
    // If the soldiers share a name, any other symbol on just one cell is a typo, or half of a name that we do not know.
    const soldierNames = typed.filter(isSoldier);
    const shareName = new Set(soldierNames).size < soldierNames.length;
    const lone = marked.find(({ symbol, cells }) => cells.length === 1 && (shareName || PERSON.has(symbol)))?.cells[0];
    if (lone !== undefined) return [{ problem: { code: "halfPiece", text: typed[lone], row: rowOf(lone) } }];
    return spellMarked(cells, marked, soldiers);
  },
});
