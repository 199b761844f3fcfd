// Cells may be parted by hyphens, as in 1-2-3. A hyphen may also be a gap, the sign of a gap written as -1, or the end
// of a row in one of our links, so the lines as they were typed are always tried too.

/** Whether the line is cells of at most two characters with hyphens between. A row of one of our links is longer. */
export function isHyphenated(line: string): boolean {
  return line.includes("-") && line.split("-").every((cell) => /^[^\s,;|/]{0,2}$/u.test(cell.trim()));
}

/**
 * The lines with commas for the hyphens between cells. "3--1" may be a 3 and a -1, or a 3, a gap and a 1, so both are
 * given. Only one of them can be a board, because tile 1 appears exactly once.
 */
export function withoutHyphens(lines: string[]): string[][] {
  if (!lines.every(isHyphenated)) return [];
  const plain = lines.map((line) => line.replaceAll("-", ","));
  const signed = plain.map((line) => line.replace(/(^|,) *,1(?!\d)/g, "$1-1"));
  return signed.some((line, y) => line !== plain[y]) ? [plain, signed] : [plain];
}
