/** What only the solver can answer. */
export const HELP = ["hint", "teach", "solution", "review", "map", "par"] as const;
export type Help = (typeof HELP)[number];
