import type { Catalogue } from "../../src/i18n/languages.ts";
import { chapterTitle } from "../board/words.ts";
import type { Markup } from "../shared/visit.ts";

export function ChapterStory({ t, chapter }: { t: Catalogue; chapter: number }): Markup {
  return (
    <>
      <h2>{chapterTitle(t, chapter)}</h2>
      <p>{t.story.chapters[chapter - 1].text}</p>
    </>
  );
}
