import type { Catalogue } from "../../src/i18n/languages.ts";
import type { KnownPar } from "../../src/play/challenge.ts";
import { type Game, setupNow } from "../../src/play/game.ts";
import { challengePath, frozenLink } from "../../src/play/links.ts";
import { boardTitle } from "../board/words.ts";
import { Layout } from "../shared/layout.tsx";
import { LinkField } from "../shared/link-field.tsx";
import { QrCode } from "../shared/qr-code.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { invitationWords } from "./challenge-words.ts";
import { type PlayProps, pageOf } from "./play-props.ts";

interface SharedLink {
  id: string;
  label: string;
  url: string;
  note?: string;
}

function frozenLinkOf(t: Catalogue, origin: string, game: Game): SharedLink {
  const { url, whole } = frozenLink(game, origin);
  return { id: "share-link", label: t.share.frozenLink, url, note: whole ? undefined : t.share.positionOnly };
}

/** A game that has not been stored has no live link. */
function linksOf(t: Catalogue, origin: string, game: Game, address: string, par: KnownPar): SharedLink[] {
  return [
    frozenLinkOf(t, origin, game),
    ...(address.startsWith("/games/")
      ? [{ id: "live-link", label: t.share.liveLink, url: origin + address.split("?")[0] }]
      : []),
    { id: "challenge-link", ...invitationWords(t, game, par), url: origin + challengePath(game) },
  ];
}

export function Share({ visit: { t, origin }, view }: PlayProps): Markup {
  const { puzzle, board } = setupNow(view.game);
  return (
    <>
      {linksOf(t, origin, view.game, view.address, view.par).map((link) => (
        <LinkField t={t} {...link} />
      ))}
      <a href={pageOf(view, "share")}>{t.share.qrCodes}</a>
      {/* The editor shows solutions, so it counts as help. */}
      {view.helpAllowed && (
        <>
          {" · "}
          <a href={`/editor?board=${puzzle.writeLinkBoard(board)}`}>{t.editor.open}</a>
        </>
      )}
    </>
  );
}

/** All that a closed Share panel holds: `#share-link` is a documented hook, and must stay current. */
export function FrozenLinkField({ visit: { t, origin }, view }: PlayProps): Markup {
  return <LinkField t={t} {...frozenLinkOf(t, origin, view.game)} />;
}

interface SharePageProps {
  visit: Visit;
  game: Game;
  back: string;
  par: KnownPar;
}

/** The same links with their QR codes, which are made only when this page is asked for. */
export function SharePage({ visit, game, back, par }: SharePageProps): Markup {
  const { t, origin } = visit;
  const title = `${boardTitle(visit, game.setup)} · ${t.share.title}`;
  return (
    <Layout kind="text" visit={visit} title={title} scene="play" back={back}>
      <div class="sheet">
        <h1 class="centred">{title}</h1>
        <div class="codes">
          {linksOf(t, origin, game, back, par).map((link) => (
            <div>
              <QrCode url={link.url} label={t.share.qrOf(link.label)} />
              <LinkField t={t} {...link} />
            </div>
          ))}
        </div>
        <Status visit={visit}>{""}</Status>
      </div>
    </Layout>
  );
}

export function ShareButton({ visit, view }: PlayProps): Markup {
  return (
    <a class="button" id="share" href={pageOf(view, "share")}>
      {visit.t.share.title}
    </a>
  );
}
