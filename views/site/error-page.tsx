import type { Problem } from "../../src/board/problem.ts";
import { TurnedOffer } from "../board/turned-offer.tsx";
import { Layout } from "../shared/layout.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

export function ErrorPage({ visit, message, problem }: { visit: Visit; message: string; problem?: Problem }): Markup {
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
        <TurnedOffer visit={visit} problem={problem} />
        <p>
          <a class={problem?.code === "oddPermutation" && problem.turned ? "button" : "button primary"} href="/">
            {t.site.home}
          </a>
        </p>
      </div>
    </Layout>
  );
}
