import type { Child } from "hono/jsx";
import { QrCode } from "./qr-code.tsx";
import type { Markup, Visit } from "./visit.ts";

/** For a projector: where to go, the code to type there, and a QR code of `url`. */
export function JoinCode({
  visit: { t, origin },
  url,
  children,
}: {
  visit: Visit;
  url: string;
  children: Child;
}): Markup {
  return (
    <div class="codes" data-live="">
      <div>
        <p>{t.classroom.goTo}</p>
        <p class="address">{origin}/join</p>
        <p>{t.classroom.andType}</p>
        <p class="code">{children}</p>
      </div>
      <div>
        <QrCode url={url} label={t.share.qrOf(t.players.join)} />
      </div>
    </div>
  );
}
