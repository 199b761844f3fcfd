/** Sentences that a page hands to its script. "{0}" and "{1}" stand for a piece and a cell. */
export interface ScriptWords {
  offline: string;
  thinking: string;
  label: string;
  moveTo: string;
}
