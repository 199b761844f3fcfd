import type { Class } from "../../src/classroom/class.ts";
import { codeLink } from "../players/code-link.ts";
import { AddressWarning, ForOthers } from "../shared/for-others.tsx";
import { PostForm } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import { QrCode } from "../shared/qr-code.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { classTitle } from "./words.ts";

interface CardsProps {
  visit: Visit;
  taught: Class;
  cards: { name: string; code?: string }[];
}

export function CardsPage({ visit, taught, cards }: CardsProps): Markup {
  const { t, origin } = visit;
  const words = t.sets.cards;
  const title = `${words.title} · ${classTitle(visit, taught)}`;
  const intro = visit.laptop ? t.laptop.cardsIntro : words.intro;
  const missing = cards.filter(({ code }) => !code).length;
  return (
    <Layout bare kind="classroom" visit={visit} title={title}>
      <div class="sheet">
        <div class="screen-only">
          <h1>{title}</h1>
          <AddressWarning visit={visit} />
          <p>{cards.length > 0 ? t.site.join([intro, t.club.howToPrint]) : words.none}</p>
          {missing > 0 && (
            <PostForm visit={visit} action={visit.address}>
              <p>
                {words.missing(missing)}{" "}
                <button type="submit" class="primary" name="make-codes" value="on">
                  {words.make}
                </button>
              </p>
            </PostForm>
          )}
        </div>
        <ul class="pupil-cards">
          {cards.map(
            ({ name, code }) =>
              code && (
                <li>
                  <div>
                    <h2>{name}</h2>
                    <p>{classTitle(visit, taught)}</p>
                    <b class="code" data-player-code={code}>
                      {code.replace(/.{4}(?!$)/g, "$& ")}
                    </b>
                    <ForOthers visit={visit}>
                      <p>{(visit.laptop ? t.laptop.cardHowTo : words.howTo)(`${origin}/join`)}</p>
                    </ForOthers>
                  </div>
                  <ForOthers visit={visit}>
                    <QrCode url={codeLink(visit, code)} label={words.qr(name)} />
                  </ForOthers>
                </li>
              ),
          )}
        </ul>
      </div>
    </Layout>
  );
}
