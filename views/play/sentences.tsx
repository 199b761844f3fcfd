import type { Markup, Visit } from "../shared/visit.ts";

export interface Sentence {
  /** What is spoken. */
  text: string;
  /** What is shown in its place, if that differs. Someone who sees the board needs no cells or counts. */
  shown?: string;
  /** True where the cell that focus moves to says the same, so that it need not be heard twice. */
  echo?: boolean;
}

export function spokenOnly(text: string): Sentence {
  return { text, shown: "" };
}

/** The stylesheet draws what is shown from an attribute, so a text browser has each sentence once, in its full form. */
export function Sentences({ visit, sentences }: { visit: Visit; sentences: readonly Sentence[] }): Markup {
  const space = visit.t.site.join(["", ""]);
  const lastSpoken = sentences.findLastIndex(({ text }) => text);
  return (
    <>
      {sentences.map(({ text, shown, echo }, i) => {
        const spaced = i < lastSpoken ? text + space : text;
        if (shown === undefined) return spaced;
        return (
          <>
            {text && <span class={echo && visit.fragment ? "unseen echo" : "unseen"}>{spaced}</span>}
            {shown && <span aria-hidden="true" data-shown={shown} />}
          </>
        );
      })}
    </>
  );
}
