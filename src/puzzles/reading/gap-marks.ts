/** The usual marks for a gap, most certain first. On a board that has dots, a 0 or an @ may be a piece instead. */
const USUAL = ["", ".", "-1", "null", "none", "nil", "blank", "empty", "空", "空格", "_", "0", "□", "@", "*"];
/** These are gaps only on a board that has no usual mark. */
const OTHER = ["x", "o", "-", "#", "?", "×", "一", "口", "〇", "○", "无", "無", "⬜", "⬛"];

const markOf = (cell: string): string => cell.toLowerCase().replace(/^([0._-])\1+$/, "$1");

export const isUsualGap = (cell: string): boolean => USUAL.includes(markOf(cell));
export const mayBeGap = (cell: string): boolean => isUsualGap(cell) || OTHER.includes(markOf(cell));

/** The cells with their gaps written as ".", once for each choice of marks that could be the gaps. */
export function withGaps(cells: readonly string[]): string[][] {
  const marks = cells.map(markOf);
  const [usual, other] = [USUAL, OTHER].map((known) => known.filter((mark) => marks.includes(mark)));
  const choices = usual.length > 0 || other.length === 0 ? [usual] : other.map((mark) => [mark]);
  if (usual.length > 1) choices.push(usual.filter((mark, i) => i === 0 || mark === "."));
  return choices.map((gaps) => cells.map((cell, i) => (gaps.includes(marks[i]) ? "." : cell)));
}
