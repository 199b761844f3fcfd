/** What only the solver can answer. */
export const HELP = ["hint", "teach", "solution", "review", "map", "par"] as const;
export type Help = (typeof HELP)[number];

/** Whether the player is asking which moves to play. The other kinds of help still make sense after a win. */
export function givesMoves(help: Help): boolean {
  return help === "hint" || help === "teach" || help === "solution";
}
