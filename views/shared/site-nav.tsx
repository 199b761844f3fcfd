import { PUZZLE_KINDS } from "../../src/puzzles/registry/kinds.ts";
import type { Markup, Visit } from "./visit.ts";

const PLAY_PATHS = new RegExp(`^/(play$|editor|${PUZZLE_KINDS.join("|")})`);

/** The five parts of the site. Each has a picture for a child who reads slowly, and the paths that belong to it. */
const PARTS = [
  {
    name: "play",
    href: "/play",
    paths: PLAY_PATHS,
    picture: "M3 3h8v8H3zM13 3h8v8h-8zM3 13h8v8H3zM14 17h7m-3-3 3 3-3 3",
  },
  { name: "learn", href: "/learn", paths: /^\/learn/, picture: "M12 6Q8 3 2 4v15q6-1 10 2 4-3 10-2V4q-6-1-10 2v15" },
  {
    name: "daily",
    href: "/daily",
    paths: /^\/daily/,
    picture: "M2 17h20M7 21h10M7 17a5 5 0 0 1 10 0M12 8V4M5 11 3 9m16 2 2-2",
  },
  { name: "race", href: "/races/new", paths: /^\/races/, picture: "M6 22V2m0 2c5-2 7 3 14 1l-3 4 3 5c-7 2-9-3-14-1" },
  { name: "me", href: "/me", paths: /^\/me/, picture: "M12 3a4 4 0 1 0 .1 0M4 21a8 7 0 0 1 16 0" },
] as const;

export function SiteNav({ visit: { t, address } }: { visit: Visit }): Markup {
  const words = t.site.nav;
  const [path] = address.split("?");
  return (
    <nav id="site" aria-label={words.menu}>
      <a class="name" href="/">
        {t.site.name}
      </a>{" "}
      <span class="parts">
        {PARTS.map(({ name, href, paths, picture }) => (
          <>
            <a href={href} aria-current={paths.test(path) ? "true" : undefined}>
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={picture} />
              </svg>
              {words[name]}
            </a>{" "}
          </>
        ))}
      </span>
      <a href="/classes/new">{words.teachers}</a> <a href="/settings">{t.settings.title}</a>
    </nav>
  );
}

/** Where a board needs a phone's whole screen, the stylesheet shows the navigation only while this is open. */
export function MenuButton({ visit: { t } }: { visit: Visit }): Markup {
  return (
    <details id="menu">
      <summary class="button">
        <span class="unseen">{t.site.nav.menu}</span>
      </summary>
    </details>
  );
}
