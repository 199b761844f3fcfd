import type { GameSummary } from "../../src/play/summary.ts";
import { PostForm } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { Achievements } from "./progress-summary.tsx";

interface SignOutProps {
  visit: Visit;
  games: GameSummary[];
  streak: number;
  hasCode: boolean;
}

/** Shows what the player is about to leave, and offers a code to anyone who could not get it back. */
export function SignOutPage({ visit, games, streak, hasCode }: SignOutProps): Markup {
  const { t, seats } = visit;
  const words = t.players;
  const withoutCode = seats.length ? words.withoutCodeInClass : words.withoutCode;
  return (
    <Layout kind="menu" visit={visit} title={words.leave} back="/me">
      <div class="sheet narrow centred">
        <h1>{words.leave}</h1>
        <Achievements t={t} games={games} streak={streak} />
        <p>{hasCode ? t.site.join([words.leaveHelp, words.withCode]) : withoutCode}</p>
        <PostForm visit={visit} action="/me" class="links">
          {!hasCode && (
            <button type="submit" class="primary" name="make-code" value="yes">
              {words.makeCode}
            </button>
          )}{" "}
          <button type="submit" class={hasCode ? "primary" : undefined} name="leave" value="anyway">
            {hasCode ? words.leave : words.leaveAnyway}
          </button>
        </PostForm>
      </div>
    </Layout>
  );
}
