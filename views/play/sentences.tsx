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
  const { join } = visit.t.site;
  if (sentences.every(({ shown }) => shown === undefined)) return <>{join(sentences.map(({ text }) => text))}</>;
  const spoken = sentences.filter(({ text }) => text);
  return (
    <>
      <span class="unseen">
        {spoken.map(({ text, echo }, i) => {
          const spaced = i < spoken.length - 1 ? join([text, ""]) : text;
          return echo && visit.fragment ? <span class="echo">{spaced}</span> : spaced;
        })}
      </span>
      <span aria-hidden="true" data-shown={join(sentences.flatMap(({ text, shown = text }) => shown || []))} />
    </>
  );
}
