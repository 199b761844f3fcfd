import { levelOf } from "../puzzles/registry/levels.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import type { Round } from "./race.ts";

/** The list that makes these rounds again. A dealt board is written as what was asked for, so it stays secret. */
export function writeRounds(rounds: readonly Round[]): string {
  return rounds
    .map(({ board, name, fresh }) => {
      const text = fresh ?? levelOf(openBoard(board))?.slug ?? board;
      return name ? `${name}: ${text}` : text;
    })
    .join("\n");
}
