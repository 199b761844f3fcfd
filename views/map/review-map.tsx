import type { Game } from "../../src/play/game.ts";
import { delaysOf, hasMap } from "../../src/play/journey.ts";
import type { Survey } from "../../src/puzzles/map.ts";
import { boardTitle } from "../board/words.ts";
import { stepLink } from "../coach/step-link.ts";
import { asset } from "../shared/assets.ts";
import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { hallAddress } from "./links.ts";
import { Legend, MapDrawing, Pin } from "./map-drawing.tsx";
import { delayWords, mazeWords, roadWords } from "./words.ts";

interface ReviewMapProps {
  visit: Visit;
  game: Game;
  survey?: Survey;
  /** How many moves the replay has made, and the address of any other such number. */
  at: number;
  link(at: number): string;
  /** The map's own page. */
  address?: string;
  /** Whether the page does not have the drawing yet. */
  isNew: boolean;
}

/** The head of a review: the map with the game's road, and where the game was held up. */
export function ReviewMap({ visit, game, survey, at, link, address, isNew }: ReviewMapProps): Markup | null {
  const { t } = visit;
  const { puzzle, board } = game.setup;
  const explore = address && hasMap(game.setup) && (
    <p>
      <a class="button" href={address}>
        {t.map.openWhole}
      </a>
    </p>
  );
  if (!survey?.map || !survey.played) return explore || null;
  const { map, played, counts } = survey;
  const delays = delaysOf(map, played);
  const addressOf = address ? (hall: number) => hallAddress(address, hall) : undefined;
  return (
    <section id="map" data-positions={counts.positions} data-solutions={counts.solutions}>
      <link rel="stylesheet" href={asset("chart.css")} />
      <h2>{t.coach.map}</h2>
      <Unchanging visit={visit} id="delays" omit={!isNew}>
        {() => (
          <ul class="delays">
            {delays.map((delay) => (
              <li>
                <a class="step" {...stepLink(link(delay.at))}>
                  {delayWords(t, puzzle, map, delay)}
                </a>
              </li>
            ))}
            {delays.length === 0 && map.shortest && <li>{t.map.keptToRoad}</li>}
          </ul>
        )}
      </Unchanging>
      <div class="charts">
        <Unchanging visit={visit} id="drawing" omit={!isNew}>
          {() => <MapDrawing {...{ t, map, played, addressOf }} title={boardTitle(visit, game.setup)} start={board} />}
        </Unchanging>
        <Pin t={t} map={map} hall={played.halls[at]} />
      </div>
      <Unchanging visit={visit} id="map-words" omit={!isNew}>
        {() => (
          <>
            <Legend t={t} map={map} played={played} />
            <p class="unseen">{t.site.join([roadWords(t, map, played), ...mazeWords(t, puzzle, map)])}</p>
            {explore}
          </>
        )}
      </Unchanging>
    </section>
  );
}
