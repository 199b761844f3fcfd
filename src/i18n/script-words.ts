/** Sentences that a page hands to its script. "{0}" and "{1}" stand for a piece and a cell. */
export interface ScriptWords {
  offline: string;
  unreachable: string;
  thinking: string;
  copied: string;
  notCopied: string;
  label: string;
  moveTo: string;
}
