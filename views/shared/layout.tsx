import type { Child } from "hono/jsx";
import { playerTag } from "../../src/play/player-tag.ts";
import { NameBadge } from "../classroom/name-badge.tsx";
import { asset } from "./assets.ts";
import { LanguageLinks } from "./language-links.tsx";
import { LinkTags } from "./link-tags.tsx";
import { ConnectionNotice, Notices } from "./notices.tsx";
import { scriptWords } from "./script-words.ts";
import { MenuButton, SiteNav } from "./site-nav.tsx";
import { Speaker } from "./speaker.tsx";
import type { Markup, Reload, Visit } from "./visit.ts";

/** What each kind of page loads: an entry of src/client/pages, and one of static/css/pages. */
const PAGE_ASSETS = {
  text: { script: "plain.js", styles: "text.css" },
  menu: { script: "menu.js", styles: "menu.css" },
  shelf: { script: "menu.js", styles: "shelf.css" },
  classroom: { script: "plain.js", styles: "classroom.css" },
  liveClassroom: { script: "live.js", styles: "classroom.css" },
  week: { script: "plain.js", styles: "week.css" },
  race: { script: "live.js", styles: "race.css" },
  certificates: { script: "plain.js", styles: "certificates.css" },
  game: { script: "game.js", styles: "game.css" },
  replay: { script: "replay.js", styles: "replay.css" },
  map: { script: "live.js", styles: "map.css" },
  editor: { script: "editor.js", styles: "editor.css" },
} as const;

/** These scripts make no requests, so their pages need no notices. */
const QUIET_SCRIPTS = ["plain.js", "menu.js"];

/** These pages have a board, which takes the whole of a phone's screen. Their status box holds the connection notice. */
const STAGES = ["game", "replay", "editor"];

interface LayoutProps {
  visit: Visit;
  kind: keyof typeof PAGE_ASSETS;
  title?: string;
  /** The last result leads the title, which is what a screen reader says first without script. */
  result?: string;
  /** Menus and boards have different scenery. */
  scene?: "menu" | "play";
  /** Where the back button leads. A page that the header links to needs none. */
  back?: string;
  /** Set on a page for the printer or the projector, which has no navigation. */
  bare?: boolean;
  /** Links that come before everything else. */
  first?: Child;
  reload?: Reload;
  children: Child;
}

export function Layout({
  visit,
  kind,
  title,
  result,
  scene = "menu",
  back,
  bare,
  first,
  reload,
  children,
}: LayoutProps): Markup {
  const { t, language, flags } = visit;
  const seat = visit.seat ?? visit.seats.at(0);
  const hasStage = STAGES.includes(kind);
  const makesRequests = !QUIET_SCRIPTS.includes(PAGE_ASSETS[kind].script);
  const name = title ? `${title} · ${t.site.name}` : `${t.site.name} · ${t.site.tagline}`;
  return (
    <html lang={language} class={[`scene-${scene}`, ...[...flags].map((flag) => `flag-${flag}`)].join(" ")}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{result ? `${result} · ${name}` : name}</title>
        <LinkTags visit={visit} title={name} />
        <link rel="stylesheet" href={asset(PAGE_ASSETS[kind].styles)} />
        <script type="module" src={asset(PAGE_ASSETS[kind].script)} />
        {reload && <script defer src={asset("fallback.js")} />}
        {reload && (
          <noscript>
            <meta http-equiv="refresh" content={`${reload.seconds}; url=${reload.address}`} />
          </noscript>
        )}
      </head>
      <body
        data-words={JSON.stringify(scriptWords(t, kind))}
        data-player={playerTag(visit.token)}
        data-personal={isPersonal(visit, kind) ? "" : undefined}
      >
        {makesRequests && <Notices visit={visit} kind={kind} />}
        {makesRequests && !hasStage && <ConnectionNotice>{t.errors.noConnection}</ConnectionNotice>}
        <header>
          {first}
          {seat && <NameBadge visit={visit} seat={seat} />}
          <div class="bar">
            {hasStage && <MenuButton visit={visit} />}
            {!bare && <SiteNav visit={visit} />}
            <Speaker visit={visit} scene={scene} />
          </div>
          {back && (
            <a class="back" href={back}>
              <span>{t.site.back}</span>
            </a>
          )}
        </header>
        <main class={seat && "seated"}>{children}</main>
        <footer>
          <nav aria-label={t.site.languages}>
            <LanguageLinks visit={visit} />
          </nav>
        </footer>
      </body>
    </html>
  );
}

/** Whether the page shows more of the player's than their name. */
function isPersonal({ seat, address }: Visit, kind: LayoutProps["kind"]): boolean {
  return !!seat || ["game", "menu", "shelf", "race"].includes(kind) || address.startsWith("/games/");
}

/** A page of which the script may ask for just `part`, with the status to announce. */
export function LivePage({ part, status, ...page }: LayoutProps & { part: Child; status?: Child }): Markup {
  return page.visit.fragment ? (
    <>
      {part}
      {status}
    </>
  ) : (
    <Layout {...page} />
  );
}
