import { CLASS_DAYS } from "../../src/classroom/class.ts";
import { GAME_DAYS } from "../../src/play/limits.ts";
import { RACE_DAYS } from "../../src/racing/race.ts";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

export function PrivacyPage({ visit }: { visit: Visit }): Markup {
  const { t } = visit;
  return (
    <Layout kind="text" visit={visit} title={t.site.privacy}>
      <div class="sheet narrow">
        <h1>{t.site.privacy}</h1>
        {t.site.stored(GAME_DAYS, CLASS_DAYS, RACE_DAYS).map(([heading, text]) => (
          <>
            <h2>{heading}</h2>
            <p>{text}</p>
          </>
        ))}
        {visit.traced && <p>{t.site.traced}</p>}
      </div>
    </Layout>
  );
}
