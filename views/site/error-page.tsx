import { Layout } from "../shared/layout.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

export function ErrorPage({ visit, message }: { visit: Visit; message: string }): Markup {
  const { t } = visit;
  const status = (
    <Status visit={visit} inTitle>
      {message}
    </Status>
  );
  if (visit.fragment) return status;
  return (
    <Layout kind="text" visit={visit} title={message}>
      <div class="sheet narrow centred">
        <h1>{t.errors.title}</h1>
        {status}
        <p>
          <a class="button primary" href="/">
            {t.site.home}
          </a>
        </p>
      </div>
    </Layout>
  );
}
