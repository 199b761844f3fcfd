import { html } from "hono/html";
import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Game } from "../../src/play/game.ts";
import { challengePath, frozenLink } from "../../src/play/links.ts";
import { boardTitle, inParUnit } from "../board/words.ts";
import { Layout } from "../shared/layout.tsx";
import { joined } from "../shared/markup.ts";
import { LinkField, Status } from "../shared/parts.tsx";
import { QrCode } from "../shared/qr-code.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { type PlayProps, pageOf } from "./play-props.ts";

interface SharedLink {
  id: string;
  label: string;
  url: string;
  note?: string;
}

/** A game that has not been stored has no live link. */
function linksOf(t: Catalogue, origin: string, game: Game, address: string): SharedLink[] {
  const frozen = frozenLink(game, origin);
  const { puzzle, position } = game;
  const toBeat = game.won ? inParUnit(t, puzzle, position[puzzle.parUnit]) : undefined;
  return [
    {
      id: "share-link",
      label: t.play.frozenLink,
      url: frozen.url,
      note: frozen.whole ? undefined : t.play.positionOnly,
    },
    ...(address.startsWith("/games/") ? [{ id: "live-link", label: t.play.liveLink, url: origin + address }] : []),
    { id: "challenge-link", label: t.play.challenge(toBeat), url: origin + challengePath(game) },
  ];
}

export function Share({ visit: { t, origin }, view }: PlayProps): Markup {
  const { puzzle, position } = view.game;
  const fields = joined(linksOf(t, origin, view.game, view.address), (link) => `${LinkField({ t, ...link })}`);
  const edit = html`<a href="/editor?board=${puzzle.writeLinkBoard(position.board)}">${t.editor.open}</a>`;
  return html`${fields}<a href="${pageOf(view, "share")}">${t.play.qrCodes}</a> · ${edit}`;
}

/** The same links with their QR codes, which are made only when this page is asked for. */
export function SharePage({ visit, game, back }: { visit: Visit; game: Game; back: string }): Markup {
  const { t, origin } = visit;
  const title = `${boardTitle(visit, game)} · ${t.play.panels.share}`;
  return (
    <Layout visit={visit} title={title} scene="play" back={back}>
      <div class="sheet">
        <h1 class="centred">{title}</h1>
        <div class="codes">
          {linksOf(t, origin, game, back).map((link) => (
            <div>
              <QrCode url={link.url} label={t.play.qrOf(link.label)} />
              <LinkField t={t} {...link} />
            </div>
          ))}
        </div>
        <Status visit={visit}>{""}</Status>
      </div>
    </Layout>
  );
}
