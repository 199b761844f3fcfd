import { Layout } from "../shared/layout.tsx";
import { ConnectionNotice } from "../shared/notices.tsx";
import { PENDING, Poll } from "../shared/polling.tsx";
import { type Markup, type Visit, withQuery } from "../shared/visit.ts";

// While a review is being worked out, the page's links say so. That is how the first reply that has the review, and no
// later one, knows to announce it.
const WAITED = /[?&]waited=1\b/;

export function hasWaited({ address }: Visit): boolean {
  return WAITED.test(address);
}

/** The visit, with the address that the page's links are to start from. */
export function markWaiting(visit: Visit, waiting: boolean): Visit {
  if (waiting) return { ...visit, address: withQuery(visit.address, "waited", 1) };
  // `withQuery` puts it last.
  return hasWaited(visit) ? { ...visit, address: withQuery(visit.address, "waited", 1).replace(WAITED, "") } : visit;
}

/** Stands in for the review: a poll with script, and a link without. */
export function ReviewPending({ visit: { t, address } }: { visit: Visit }): Markup {
  return (
    <>
      <p id="pending">{t.coach.reviewPending}</p>
      <p class="without-script">
        <a class="button" href={address}>
          {t.coach.refresh}
        </a>
      </p>
      <Poll address={address} target="#replay" stamp={PENDING} />
    </>
  );
}

/** Practice has no position to show until the review is ready. */
export function PracticePendingPage({ visit, back }: { visit: Visit; back: string }): Markup {
  const { t } = visit;
  return (
    <Layout
      kind="replay"
      visit={visit}
      title={t.practice.title}
      result={t.coach.reviewPending}
      scene="play"
      back={back}
    >
      <div class="sheet narrow centred">
        <h1>{t.practice.title}</h1>
        <ConnectionNotice>{t.errors.noConnection}</ConnectionNotice>
        <div id="replay">
          <ReviewPending visit={visit} />
        </div>
      </div>
    </Layout>
  );
}
