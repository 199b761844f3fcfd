import type { Child } from "hono/jsx";
import { SPEED_INPUTS } from "../../src/play/flags.ts";
import { FlagSwitch } from "../shared/flag-switch.tsx";
import { LanguageLinks } from "../shared/language-links.tsx";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

export function SettingsPage({ visit, back }: { visit: Visit; back?: string }): Markup {
  const { t } = visit;
  const words = t.settings;
  const labels = { ...words.switches, ...t.speed.switches };
  const switches = (flags: readonly (keyof typeof labels)[]): Child =>
    flags.map((flag) => (
      <FlagSwitch visit={visit} flag={flag}>
        {labels[flag]}
      </FlagSwitch>
    ));
  return (
    <Layout kind="text" visit={visit} title={words.title} back={back}>
      <div class="sheet small">
        <h1 class="centred">{words.title}</h1>
        <p class="note">{words.intro}</p>
        <h2>{t.site.languages}</h2>
        <p class="links">
          <LanguageLinks visit={visit} />
        </p>
        <h2>{t.board.heading}</h2>
        {switches(["picture", "row-colours", "hide-clock", "no-animation"])}
        <div class="with-script">{switches(["effects"])}</div>
        <h2>{words.byEar}</h2>
        {switches(["brief", "spell-columns"])}
        <div class="with-script">{switches(["swap-arrows"])}</div>
        <p>
          <a href="/guide#by-ear">{t.ear.title}</a>
        </p>
        <h2 id="speed">{t.speed.title}</h2>
        <p class="note without-script">{words.needsScript}</p>
        <div class="with-script">{switches(SPEED_INPUTS)}</div>
      </div>
    </Layout>
  );
}
