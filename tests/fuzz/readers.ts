import assert from "node:assert/strict";
import { CATALOGUES, explain } from "../../src/i18n/languages.ts";
import { VOCABULARY } from "../../src/i18n/vocabulary.ts";
import { readCommand } from "../../src/play/commands/read-command.ts";
import { readMoves } from "../../src/puzzles/moves.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { readBoard } from "../../src/puzzles/reading/reader.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { HENG_DAO } from "../support/plain.ts";
import { mutations } from "./mutations.ts";

/** Whatever a reader is given, it gives a value that reads back the same, or a problem that every language can say. */
export function fuzzReaders(cases, seed) {
  const { board, move, pick } = mutations(seeded(seed));
  const setups = [HENG_DAO, "4 1 3/7 2 6/0 5 8"].map(openBoard);
  let accepted = 0;
  for (let i = 0; i < cases; i++) {
    const [boardText, moveText, { puzzle, board: start }] = [board(), move(), pick(setups)];
    const context = `seed ${seed}, case ${i}: ${JSON.stringify([boardText, moveText])}`;
    const read = readBoard(boardText);
    for (const { problem } of [
      read,
      readMoves(puzzle, start, moveText),
      readCommand(puzzle, start, moveText, VOCABULARY),
    ]) {
      for (const t of problem ? Object.values(CATALOGUES) : [])
        assert.doesNotMatch(explain(t, problem), /undefined|\[object/, context);
    }
    if (!read.value) continue;
    accepted++;
    for (const form of ["writeBoard", "writeLinkBoard"]) {
      assert.deepEqual(readBoard(read.value.puzzle[form](read.value.board)).value?.board, read.value.board, context);
    }
  }
  return accepted;
}
