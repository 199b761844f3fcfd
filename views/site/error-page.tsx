import { boardsOffered, type Problem } from "../../src/board/problem.ts";
import { BoardChoice } from "../board/board-choice.tsx";
import { TurnedOffer } from "../board/turned-offer.tsx";
import { Layout } from "../shared/layout.tsx";
import { Status } from "../shared/status.tsx";
import { type Markup, type Visit, withQuery } from "../shared/visit.ts";

export function ErrorPage({ visit, message, problem }: { visit: Visit; message: string; problem?: Problem }): Markup {
  const { t } = visit;
  const status = (
    <Status visit={visit} inTitle>
      {message}
    </Status>
  );
  if (visit.fragment) return status;
  const asks = boardsOffered(problem).length > 0;
  const offers = asks || (problem?.code === "oddPermutation" && problem.turned);
  return (
    <Layout kind="text" visit={visit} title={message}>
      <div class="sheet narrow centred">
        <h1>{asks ? t.notations.choose : t.errors.title}</h1>
        {status}
        <BoardChoice visit={visit} problem={problem} addressOf={(board) => withQuery(visit.address, "board", board)} />
        <TurnedOffer visit={visit} problem={problem} />
        <p>
          <a class={offers ? "button" : "button primary"} href="/">
            {t.site.home}
          </a>
        </p>
      </div>
    </Layout>
  );
}
