import type { Direction } from "../board/direction.ts";
import type { LabelWords } from "../play/cell-labels.ts";

type Name =
  | "mustWait"
  | "cannot"
  | "lostOne"
  | "lostMany"
  | "thinking"
  | "copied"
  | "notCopied"
  | "underWay"
  | "continueUnsent"
  | "gaps"
  | "gate"
  | "unknownKey"
  | "keyDoes";

/** Sentences that a page hands to its script. "{0}" and "{1}" stand for what the script fills in. */
export type ScriptWords = LabelWords & Record<Name | `edge${Direction}`, string>;
