import { heroOf } from "../../src/board/goal.ts";
import type { Game } from "../../src/play/game.ts";
import { delaysOf, hasMap } from "../../src/play/journey.ts";
import { type HallMap, MOST_MAPPED, type Survey } from "../../src/puzzles/map.ts";
import { boardTitle, inParUnit, parWords } from "../board/words.ts";
import { LivePage } from "../shared/layout.tsx";
import { PENDING, Poll } from "../shared/polling.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { FurthestLink } from "./furthest-link.tsx";
import { HallPanel, Outline } from "./hall-panel.tsx";
import { doorAddress, hallAddress } from "./links.ts";
import { Legend, MapDrawing, Pin } from "./map-drawing.tsx";
import { countSentences, delayWords, hallName, inDigits, mazeWords, roadWords } from "./words.ts";

interface MapProps {
  visit: Visit;
  game: Game;
  /** "unknown" if the puzzle has too many positions to list. */
  survey: Survey | "unknown" | "pending";
  back: string;
}

export function MapPage({ visit, game, survey, back }: MapProps): Markup {
  const { t } = visit;
  const title = `${boardTitle(visit, game.setup)} · ${t.coach.map}`;
  const found = survey instanceof Object ? survey : undefined;
  const status = <Status visit={visit}>{visit.fragment && survey !== "pending" ? t.map.ready : ""}</Status>;
  const body = (
    <div id="map" data-positions={found?.counts.positions} data-solutions={found?.counts.solutions}>
      {survey === "pending" && (
        <>
          <p>
            {t.map.drawing}{" "}
            <a class="without-script" href={visit.address}>
              {t.coach.refresh}
            </a>
          </p>
          <Poll address={visit.address} target="#map" stamp={PENDING} />
        </>
      )}
      {survey === "unknown" && <p>{t.map.tooLarge(inDigits(visit, MOST_MAPPED))}</p>}
      {found?.map && <Mapped visit={visit} game={game} survey={found} map={found.map} />}
      {found && !found.map && <p>{hasMap(game.setup) ? t.map.alreadyOut : t.map.manyPieces}</p>}
      {found && <Numbers visit={visit} game={game} survey={found} />}
    </div>
  );
  return (
    <LivePage kind="map" visit={visit} title={title} scene="play" back={back} part={body} status={status}>
      <div class="sheet atlas">
        <h1>{title}</h1>
        <div class="unseen">{status}</div>
        {body}
      </div>
    </LivePage>
  );
}

interface SurveyProps extends Pick<MapProps, "visit" | "game"> {
  survey: Survey;
}

function Mapped({ visit, game, survey, map }: SurveyProps & { map: HallMap }): Markup {
  const { t } = visit;
  const { setup, attempt } = game;
  const { puzzle, board } = setup;
  // A board's own map has no player on it.
  const isGame = attempt.position.steps > 0 || visit.address.startsWith("/games/");
  const played = attempt.position.steps > 0 ? survey.played : undefined;
  const here = isGame ? survey.played?.halls.at(-1) : undefined;
  // A player who has strayed may do better than to go back to the road from the start.
  const ahead = here === undefined ? [] : (survey.onward?.through ?? []);
  const onward =
    map.shortest?.through.slice(-ahead.length).join() === ahead.join() || ahead.length < 2 ? undefined : survey.onward;
  const best = here === survey.visit?.hall ? survey.visit?.doors.find(({ leads }) => leads === "nearer") : undefined;
  const facts = [
    ...(played ? delaysOf(map, played).map((delay) => delayWords(t, puzzle, map, delay)) : []),
    ...(played && played.through.length > 1 ? [roadWords(t, map, played)] : []),
    ...(onward ? [t.map.onward(ahead.slice(0, -1).map((hall) => hallName(t, map, hall)))] : []),
    ...mazeWords(t, puzzle, map),
  ];
  const idea = [t.map.idea(t.board.name(board.pieces[heroOf(board)].name)), ...(map.mirrored ? [t.map.mirrored] : [])];
  return (
    <>
      {here !== undefined && (
        <p id="where" class="screen-only">
          {whereWords(visit, game, survey, map, here)}{" "}
          {best && (
            <a class="button primary" href={doorAddress(visit.address, here, best.to)}>
              {t.map.showWayOn}
            </a>
          )}
        </p>
      )}
      <div class="spread">
        <div class="leaf">
          <div class="charts">
            <MapDrawing
              {...{ t, map, played, onward }}
              title={boardTitle(visit, setup)}
              start={board}
              chosen={survey.visit?.hall}
              addressOf={(hall) => hallAddress(visit.address, hall)}
            />
            {here !== undefined && <Pin t={t} map={map} hall={here} />}
          </div>
          <Legend t={t} map={map} played={played} onward={onward} />
        </div>
        <div class="leaf">
          <p>{t.site.join(idea)}</p>
          <ul id="facts">
            {facts.map((fact) => (
              <li>{fact}</li>
            ))}
          </ul>
          {survey.visit && (
            <HallPanel
              visit={visit}
              setup={setup}
              map={map}
              chosen={survey.visit}
              isYours={survey.visit.hall === here}
            />
          )}
        </div>
      </div>
      <Outline visit={visit} setup={setup} map={map} here={here} />
    </>
  );
}

function whereWords({ t }: Visit, { setup }: Game, { played }: Survey, map: HallMap, here: number): string {
  if (here === map.exit) return t.map.youAreOut;
  const [place, toGo] = [hallName(t, map, here), played?.toGo.at(-1)];
  return toGo ? t.map.youAreIn(place, inParUnit(t, setup.puzzle, toGo)) : t.map.youAreInPlain(place);
}

function Numbers({ visit, game: { setup }, survey: { counts } }: SurveyProps): Markup {
  const { t } = visit;
  const { par, won, onShortest, rooms, doors = 0 } = counts;
  const sentences = [
    par === 0 ? [] : parWords(t, setup, par === null ? null : { length: par, optimal: true }),
    countSentences(visit, counts),
    par ? t.map.won(inDigits(visit, won), inDigits(visit, onShortest)) : [],
    rooms ? t.map.rooms(inDigits(visit, rooms), inDigits(visit, doors)) : [],
  ];
  return (
    <section>
      <h2>{t.map.counts}</h2>
      <p>{t.site.join(sentences.flat())}</p>
      <p class="screen-only">
        <FurthestLink visit={visit} setup={setup} counts={counts} />
      </p>
    </section>
  );
}
