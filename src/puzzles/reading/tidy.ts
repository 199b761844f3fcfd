import { joinStrings } from "./joined-strings.ts";

/** Folds full-width forms and Chinese punctuation into ASCII, and drops invisible characters, quotes and code fences. */
export function tidy(text: string): string {
  const folded = text
    .normalize("NFKC")
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, "")
    .replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/^(```|~~~)\w*$/gm, "")
    .replace(/、/g, ",")
    .replace(/[。·•・]/g, ".")
    .replace(/[‐-―−]/g, "-")
    .replace(/[│┃║]/g, "|");
  return joinStrings(folded).replace(/["'`‘’“”「」『』《》]/g, "");
}

/** A line with no cell in it: a spreadsheet's empty row, or a table's rule. */
export const isBlank = (line: string): boolean => /^[\s,;|:=+\-─-╿]*$/.test(line);
