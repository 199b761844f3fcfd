/** The ways of writing a board that the reader knows. The catalogues turn them into words. */
export const NOTATION_NAMES = [
  "link",
  "level",
  "shapes",
  "names",
  "halves",
  "kinds",
  "pieces",
  "commonCode",
  "withGoal",
  "tileRows",
  "tileList",
] as const;

export type NotationName = (typeof NOTATION_NAMES)[number];
