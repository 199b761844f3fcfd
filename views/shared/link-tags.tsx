import { GENERAL_PICTURE } from "../../src/pictures/address.ts";
import { asset } from "./assets.ts";
import { asSender, type Markup, type Visit } from "./visit.ts";

/** What other programs read of a page: the preview of its link, its icons and its manifest. */
export function LinkTags({ visit, title }: { visit: Visit; title: string }): Markup {
  const { origin, preview, address } = visit;
  const { site } = asSender(visit).t;
  // The titles of a teacher's and a player's own pages can hold a pupil's name.
  const line = preview?.line ?? (/^\/(teacher|me|join)\b/.test(address) ? site.name : title);
  return (
    <>
      <meta property="og:title" content={line} />
      <meta property="og:image" content={origin + (preview?.picture ?? GENERAL_PICTURE)} />
      {/* Without this, several apps shrink the picture to a thumbnail. */}
      <meta name="twitter:card" content="summary_large_image" />
      <meta name="description" property="og:description" content={site.description} />
      <link rel="icon" href={asset("favicon.svg")} type="image/svg+xml" />
      <link rel="apple-touch-icon" href={asset("icon180.png")} />
      <link rel="manifest" href="/manifest.json" />
    </>
  );
}
