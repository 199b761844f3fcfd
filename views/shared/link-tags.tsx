import { asset } from "./assets.ts";
import type { Markup, Visit } from "./visit.ts";

/** What other programs read of a page: the preview of its link, and its icon. */
export function LinkTags({ visit: { t }, title }: { visit: Visit; title: string }): Markup {
  return (
    <>
      <meta property="og:title" content={title} />
      <meta name="description" property="og:description" content={t.site.description} />
      <link rel="icon" href={asset("favicon.svg")} type="image/svg+xml" />
    </>
  );
}
