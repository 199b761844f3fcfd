import type { Catalogue } from "../../src/i18n/languages.ts";
import type { ScriptWords } from "../../src/i18n/script-words.ts";
import { labelWords } from "../board/words.ts";

/** The sentences that the script must say without asking the server. Only a game's page needs those of its board. */
export function scriptWords(t: Catalogue, kind: string): Partial<ScriptWords> {
  const { play, share, board, coach } = t;
  const shared = { copied: share.copied, notCopied: share.notCopied };
  const menu = { underWay: t.site.underWay, continueUnsent: t.site.continueUnsent };
  if (kind !== "game") return kind === "menu" || kind === "shelf" ? { ...shared, ...menu } : shared;
  const all: Omit<ScriptWords, keyof typeof menu> = {
    ...shared,
    ...labelWords(t),
    mustWait: play.mustWait,
    cannot: play.cannot,
    lostOne: play.lost("1"),
    lostMany: play.lost("{0}"),
    thinking: coach.thinking,
    gaps: board.emptyCells("{0}"),
    gate: play.moved(board.gate),
    edgeU: board.edges.U,
    edgeD: board.edges.D,
    edgeL: board.edges.L,
    edgeR: board.edges.R,
    unknownKey: play.keys.unknown,
    keyDoes: play.keys.does("{0}", "{1}"),
  };
  return all;
}
