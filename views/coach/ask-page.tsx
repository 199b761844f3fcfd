import { PostForm } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

interface AskProps {
  visit: Visit;
  address: string;
  rev: number;
  page: "solution" | "review" | "map";
}

export function AskPage({ visit, address, rev, page }: AskProps): Markup {
  const { t } = visit;
  return (
    <Layout kind="text" visit={visit} title={t.coach[page]} scene="play" back={address}>
      <div class="sheet narrow centred">
        <h1>{t.coach[page]}</h1>
        <p>{t.coach.countsAsHelp}</p>
        <PostForm visit={visit} action={address} fields={{ rev }}>
          <button type="submit" class="primary" name="do" value={page}>
            {t.coach.ask[page]}
          </button>
        </PostForm>
      </div>
    </Layout>
  );
}
