import { AddressWarning, ForOthers } from "./for-others.tsx";
import { QrCode } from "./qr-code.tsx";
import type { Markup, Visit } from "./visit.ts";

interface CodeProps {
  code: string;
  /** The documented attribute that holds the code. */
  hook?: "data-class-code" | "data-race-code" | "data-player-code";
  /** The code as it is printed, if that is in groups. */
  shown?: string;
}

/** A screen reader would try to say a code as a word, so it is given the characters one by one instead. */
export function SpelledCode({ code, hook, shown = code }: CodeProps): Markup {
  return (
    <>
      <span aria-hidden="true" {...(hook && { [hook]: code })}>
        {shown}
      </span>
      <span class="unseen spelled">{[...code].join(", ")}</span>
    </>
  );
}

/** For a projector: where to go, the code to type there, and a QR code of `url`. */
export function JoinCode({ visit, url, ...code }: CodeProps & { visit: Visit; url: string }): Markup {
  const { t, origin } = visit;
  return (
    <div class="codes" data-live="">
      <div>
        <AddressWarning visit={visit} />
        <ForOthers visit={visit}>
          <p>{t.classroom.goTo}</p>
          <p class="address">{origin}/join</p>
          <p>{t.classroom.andType}</p>
        </ForOthers>
        <p class="code">
          <SpelledCode {...code} />
        </p>
      </div>
      <ForOthers visit={visit}>
        <div>
          <QrCode url={url} label={t.share.qrOf(t.players.join)} />
        </div>
      </ForOthers>
    </div>
  );
}
