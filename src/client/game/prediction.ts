import { activate, type Change, type Position, playMove, redo, startAt, undo } from "../../play/position.ts";
import type { Confirmed, History } from "../board-model.ts";

// The page applies each input with the same rules as the server, so that a move shows before the reply arrives.

/** One thing that the player did, as the form field that is posted for it. */
export interface Input {
  field: string;
  value: string;
}

export interface Prediction extends History {
  /** The position and history from before a restart on this page, which Undo brings back. */
  abandoned?: History;
  /** What the last input did, where the rules can tell. */
  change?: Change;
  /** False from the first input that only the server can work out, such as typed text. */
  certain: boolean;
}

export function predict({ rules, start }: Confirmed, from: Prediction, { field, value }: Input): Prediction {
  const { position, more, abandoned } = from;
  const same = { ...from, change: undefined };
  const unknown = { ...same, certain: false };
  const after = (change: Change): Prediction => ({
    ...from,
    position: change.position,
    change,
    more: change.kind === "moved" ? { ...more, redo: false } : more,
  });
  if (!from.certain) return unknown;
  if (field === "cell") return after(activate(rules, position, value));
  if (field === "move" || field === "choice") return after(playMove(rules, position, value));
  if (field !== "do" || value === "play") return unknown;

  if (value === "restart") {
    const fresh = { ...same, position: startAt(start), more: { undo: more.undo, redo: false } };
    return position.done ? { ...fresh, abandoned: { position: { ...position, selected: null }, more } } : fresh;
  }
  if (value === "undo") {
    if (position.steps === 0 && abandoned) return { ...same, ...abandoned, abandoned: undefined };
    return canUndoHere(position, more.undo) ? after(undo(rules, position)) : unknown;
  }
  if (value === "redo") return position.undone || !more.redo ? after(redo(rules, position)) : unknown;
  return same;
}

/** If the server has older history, the page cannot undo its oldest action: the move count depends on earlier ones. */
function canUndoHere({ done, steps }: Position, more: boolean): boolean {
  return !more || (steps > 0 && done.includes(" "));
}

/** A reply holds only the latest history. If it agrees with the prediction, the page keeps its own longer history. */
export function confirm(confirmed: Confirmed, expected: Prediction): Prediction {
  const [told, known] = [confirmed.position, expected.position];
  const agrees =
    expected.certain &&
    told.steps === known.steps &&
    known.done.endsWith(told.done) &&
    known.undone.endsWith(told.undone);
  if (!agrees) return { position: told, more: confirmed.more, certain: true };
  const more = {
    undo: confirmed.more.undo && (expected.more.undo || told.done === known.done),
    redo: confirmed.more.redo && expected.more.redo,
  };
  return {
    position: { ...told, done: known.done, undone: known.undone },
    more,
    abandoned: expected.abandoned,
    certain: true,
  };
}
