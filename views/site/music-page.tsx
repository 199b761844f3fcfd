import { asset } from "../shared/assets.ts";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

/** Without script, music plays from a tab of its own, where moves cannot interrupt it. */
export function MusicPage({ visit }: { visit: Visit }): Markup {
  const { sound } = visit.t;
  return (
    <Layout kind="text" visit={visit} title={sound.music}>
      <div class="sheet narrow centred">
        <h1>{sound.music}</h1>
        <p>{sound.keepOpen}</p>
        {(["menu", "play"] as const).map((piece) => (
          <>
            <h2 id={`piece-${piece}`}>{sound.pieces[piece]}</h2>
            {/* biome-ignore lint/a11y/useMediaCaption: instrumental music has no words to caption. */}
            <audio controls loop preload="none" src={asset(`${piece}.mp3`)} aria-labelledby={`piece-${piece}`} />
          </>
        ))}
      </div>
    </Layout>
  );
}
