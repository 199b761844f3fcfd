import { PICTURE } from "../../src/pictures/measures.ts";
import type { KnownPar } from "../../src/play/challenge.ts";
import { type Game, setupNow } from "../../src/play/game.ts";
import { boardTitle } from "../board/words.ts";
import { Layout } from "../shared/layout.tsx";
import { LinkField } from "../shared/link-field.tsx";
import { QrCode } from "../shared/qr-code.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { type GameView, type PlayProps, pageOf } from "./play-props.ts";
import { lessonPathOf, mainLink, momentLink, otherLinks } from "./shared-links.ts";

/** A game that is not yet stored goes by its frozen link, but that would lose an exercise's goal. */
function sharePageOf(view: GameView): string {
  const lesson = view.rev ? undefined : lessonPathOf(view.game);
  return lesson ? `${lesson}/share` : pageOf(view, "share");
}

/** Every link to this game, for the More panel. */
export function GameLinks({ visit, view }: PlayProps): Markup {
  const { t } = visit;
  const { game, par, address } = view;
  const { puzzle, board } = setupNow(game);
  const main = mainLink(visit, game, par);
  return (
    <>
      {[main, ...otherLinks(visit, game, par, address, main)].map((link) => (
        <LinkField t={t} {...link} />
      ))}
      {/* The editor shows solutions, so it counts as help. */}
      {view.helpAllowed && (
        <a class="button" href={`/editor?board=${puzzle.writeLinkBoard(board)}`}>
          {t.editor.open}
        </a>
      )}
    </>
  );
}

/** All that a closed More panel holds: `#share-link` is a documented hook, and must stay current. */
export function FrozenLinkField({ visit, view }: PlayProps): Markup {
  return <LinkField t={visit.t} {...momentLink(visit, view.game)} />;
}

/** A link to the share page. Where the system has a share sheet, the script opens that instead. */
export function ShareButton({ visit, view }: PlayProps): Markup {
  const { url, message } = mainLink(visit, view.game, view.par);
  return (
    <a class="button" id="share" href={sharePageOf(view)} data-send={url} data-message={message}>
      {visit.t.share.title}
    </a>
  );
}

interface SharePageProps {
  visit: Visit;
  game: Game;
  back: string;
  par: KnownPar;
}

/** The same links with their QR codes, which are made only when this page is asked for. */
export function SharePage({ visit, game, back, par }: SharePageProps): Markup {
  const { t } = visit;
  const title = `${boardTitle(visit, game.setup)} · ${t.share.title}`;
  const main = mainLink(visit, game, par);
  const picture = back.replace(/\?|$/, "/share.jpg$&");
  return (
    <Layout kind="text" visit={visit} title={title} scene="play" back={back}>
      <div class="sheet">
        <h1 class="centred">{title}</h1>
        <LinkField t={t} {...main} />
        <Status visit={visit}>{""}</Status>
        <img id="share-picture" src={picture} alt={t.share.pictureShows} {...PICTURE} />
        <p class="centred">
          <a class="button" href={picture} download="huarongdao.jpg">
            {t.share.save}
          </a>
        </p>
        <p class="centred">{t.share.inWeChat}</p>
        <details>
          <summary>{t.share.otherLinks}</summary>
          <div class="codes">
            {otherLinks(visit, game, par, back, main).map((link) => (
              <div>
                <QrCode url={link.url} label={t.share.qrOf(link.label)} />
                <LinkField t={t} {...link} />
              </div>
            ))}
          </div>
        </details>
      </div>
    </Layout>
  );
}
