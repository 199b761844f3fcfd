import type { Catalogue } from "../../src/i18n/languages.ts";
import type { MoveFacts } from "../../src/play/report.ts";
import { PLAIN } from "../../src/puzzles/with-goal.ts";

/** A stage's goal in a sentence. For an exercise it refers to the picture, since tiles may not be going home. */
export function stageWords(
  t: Catalogue,
  { tiles, landmark }: { tiles: string[]; landmark: MoveFacts },
  inExercise = false,
): string {
  if (tiles.length > 0) return inExercise ? t.teach.place(tiles) : t.teach.bringHome(tiles);
  if (isGapStage({ landmark })) return t.teach.moveGap(landmark.from);
  return t.teach.makeRoom(t.board.move(landmark));
}

/** Whether a stage that names no tiles only moves the gap. It does wherever the pieces are tiles. */
export function isGapStage({ landmark: { piece } }: { landmark: MoveFacts }): boolean {
  return !!Number(piece) || piece === PLAIN;
}
