import weekdays from "./daily.json" with { type: "json" };
import easy from "./easy.json" with { type: "json" };

/** From a fixed table with a list for each weekday, Monday's the shortest. After five years it goes round again. */
export function dailyLayout(week: number, weekday: number): string {
  const boards = weekdays[weekday];
  return boards[week % boards.length];
}

/** From a fixed list of boards that take five to seven moves. After two years it goes round again. */
export function easyLayout(week: number, weekday: number): string {
  return easy[(7 * week + weekday) % easy.length];
}
