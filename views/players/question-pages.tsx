import type { Child } from "hono/jsx";
import { excerpt } from "../../src/board/problem.ts";
import type { Card } from "../../src/classroom/class.ts";
import type { GameSummary } from "../../src/play/summary.ts";
import { classTitle } from "../classroom/words.ts";
import { PostForm } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { progressWords } from "./progress-summary.tsx";

// These pages ask for confirmation before a browser switches to another player.

interface QuestionProps {
  visit: Visit;
  title: string;
  /** The personal code to send with the answer. */
  code?: string;
  children: Child;
}

function QuestionPage({ visit, title, code, children }: QuestionProps): Markup {
  return (
    <Layout kind="menu" visit={visit} title={title} back="/me">
      <PostForm visit={visit} action="/me" class="sheet small centred" fields={{ "player-code": code }}>
        <h1>{title}</h1>
        {children}
      </PostForm>
    </Layout>
  );
}

/** Opening a QR code's link changes nothing until this is answered. */
export function ScannedCodePage({ visit, code, card }: { visit: Visit; code: string; card: Card }): Markup {
  const words = visit.t.players;
  const name = card.seats.at(0)?.pupil.name;
  return (
    <QuestionPage visit={visit} title={name ? words.areYou(name) : words.scanned} code={code}>
      {card.seats.map((seat) => (
        <p>{words.cardOf(seat.pupil.name, classTitle(visit, seat.class))}</p>
      ))}
      {card.lost && <p>{words.lostSeat[card.lost]}</p>}
      <p class="personal-code">{excerpt(code)}</p>
      <p>{words.scannedHelp}</p>
      <button type="submit" class="primary wide">
        {words.itIsMine}
      </button>
      <p>
        <a href="/me">{words.notMe}</a>
      </p>
    </QuestionPage>
  );
}

export function AddProgressPage({
  visit,
  code,
  games,
  name,
}: {
  visit: Visit;
  code: string;
  games: GameSummary[];
  name?: string;
}): Markup {
  const { t } = visit;
  const words = t.players;
  return (
    <QuestionPage visit={visit} title={words.addQuestion} code={code}>
      <p>{words.alreadyHere(name, progressWords(t, games))}</p>
      <div class="buttons">
        <button type="submit" name="add" value="yes">
          {words.add}
        </button>
        <button type="submit" name="add" value="no">
          {words.doNotAdd}
        </button>
      </div>
    </QuestionPage>
  );
}
