import {
  activate,
  type Change,
  type Position,
  PREDICTED_ACTIONS,
  playMove,
  redo,
  startAt,
  undo,
} from "../../play/position.ts";
import type { Confirmed } from "../board-model.ts";

/** One thing that the player did, as the form field that says so. */
export interface Input {
  field: string;
  value: string;
}

export interface Prediction {
  position: Position;
  /** What the last input did, where the rules can tell. */
  change?: Change;
  /** False from the first input that only the server can work out, such as typed text. */
  certain: boolean;
}

export function predict(confirmed: Confirmed, { position, certain }: Prediction, { field, value }: Input): Prediction {
  const { rules } = confirmed;
  const unknown = { position, certain: false };
  const after = (change: Change) => ({ position: change.position, change, certain: true });
  if (!certain) return unknown;
  if (field === "cell") return after(activate(rules, position, value));
  if (field === "move" || field === "choice") return after(playMove(rules, position, value));
  if (field !== "do" || value === "play") return unknown;
  if (value === "restart") return { position: startAt(confirmed.start), certain };
  if (value !== "undo" && value !== "redo") return { position, certain };

  const change = value === "undo" ? undo(rules, position) : redo(rules, position);
  // The page holds only the top of each stack, so the server may know of more.
  const stack = value === "undo" ? confirmed.position.done : confirmed.position.undone;
  const mayBeMore = change.kind === "refused" && stack.split(" ").length >= PREDICTED_ACTIONS;
  return { ...after(change), certain: !mayBeMore };
}
