import { stringify } from "csv-stringify/sync";

const SEAT_NUMBER = /^[1-9]\d{0,8}$/;
const CONSTANT = /^(true|false|#[a-z/0]+[!?]?)$/i;
const MONTH =
  /jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?/gi;
/** What a number, a sum of money, a date or a time is made of, apart from a month's name. */
const NUMERIC = /^([\d\s.,:/%()\p{Sc}+e年月日时時分秒〇一二三四五六七八九十-]|[ap]m?|[上下]午)*$/iu;

/** Excel would turn "007", "May 5", "3月1日" or "TRUE" into a value. A plain seat number loses nothing by that. */
export function keepAsText(name: string): string {
  const text = name.normalize("NFKC");
  const isValue = CONSTANT.test(text) || (/\d|.月.+日/.test(text) && NUMERIC.test(text.replace(MONTH, "")));
  return isValue && !SEAT_NUMBER.test(name) ? `'${name}` : name;
}

/** The byte-order mark is what makes Excel read Chinese as UTF-8. */
export function writeCsv(rows: unknown[][]): string {
  return stringify(rows, { bom: true, escape_formulas: true, record_delimiter: "windows", quoted_match: /[;\t]/ });
}
