import { withPlaces } from "../../src/board/board.ts";
import { playPath } from "../../src/play/links.ts";
import type { HallMap, HallVisit } from "../../src/puzzles/map.ts";
import type { Setup } from "../../src/puzzles/puzzle.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { inParUnit, rowReadings } from "../board/words.ts";
import type { Markup, Visit } from "../shared/visit.ts";
import { doorAddress, hallAddress } from "./links.ts";
import { hallName, inDigits, kindWords } from "./words.ts";

interface HallProps {
  visit: Visit;
  setup: Setup;
  map: HallMap;
}

const titleOf = ({ visit: { t }, map }: HallProps, hall: number): string =>
  hall === map.exit ? t.board.gate : t.map.hall(hall + 1);

/** The exit has no size, since a game ends at its first position there. */
function sizeWords({ visit, map }: HallProps, hall: number): string[] {
  return hall === map.exit ? [] : [visit.t.map.holds(inDigits(visit, map.halls[hall].positions))];
}

/** The chosen hall: one of its positions, and each of its doors. */
export function HallPanel({
  chosen: { hall, places, toGo, doors },
  isYours,
  ...props
}: HallProps & { chosen: HallVisit; isYours: boolean }): Markup {
  const { visit, setup, map } = props;
  const { t } = visit;
  const { puzzle } = setup;
  const board = withPlaces(setup.board, places);
  const distance = toGo ? [t.map[isYours ? "fromYours" : "fromHere"](inParUnit(t, puzzle, toGo))] : [];
  return (
    <section id="hall" class="screen-only" tabindex={-1} aria-labelledby="hall-name">
      <h2 id="hall-name">{titleOf(props, hall)}</h2>
      <div class="pictured">
        <div role="img" aria-label={t.site.join(rowReadings(t, board))}>
          <Thumbnail board={board} />
        </div>
        <div>
          <p>{t.site.join([...kindWords(t, map, hall), ...sizeWords(props, hall), ...distance])}</p>
          {toGo !== 0 && (
            <a class="button" href={playPath(puzzle, board)}>
              {t.map.playHere}
            </a>
          )}
        </div>
      </div>
      {doors.length > 0 && <h3>{t.map.doors}</h3>}
      <ul id="doors">
        {doors.map(({ to, leads, moves, places: beyond, toGo: after }) => {
          const through = withPlaces(setup.board, beyond);
          return (
            <li class={`pictured leads-${leads}`}>
              <Thumbnail board={through} />
              <div>
                <p id={`door-${to}`}>
                  <a href={hallAddress(visit.address, to)}>{t.play.moved(t.map.doorTo(hallName(t, map, to)))}</a>
                  {t.site.join([
                    "",
                    t.map.leads[leads],
                    t.map.doorIn(moves),
                    ...(after ? [t.map.thenToGo(after)] : []),
                  ])}
                </p>
                <a
                  class={leads === "nearer" ? "button primary" : "button"}
                  href={doorAddress(visit.address, hall, to)}
                  aria-describedby={`door-${to}`}
                >
                  {t.map.watch}
                </a>{" "}
                {to !== map.exit && (
                  <a class="button" href={playPath(puzzle, through)} aria-describedby={`door-${to}`}>
                    {t.map.playBeyond}
                  </a>
                )}
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** The whole map in words. */
export function Outline({ here, ...props }: HallProps & { here?: number }): Markup {
  const { visit, map } = props;
  const { t } = visit;
  return (
    <section>
      <h2>{t.map.everyHall}</h2>
      <ul id="halls">
        {[...map.halls.keys()].map((hall) => {
          const others = map.passages.flatMap(({ ends }) =>
            ends.includes(hall) ? ends.filter((end) => end !== hall) : [],
          );
          const names = others.sort((a, b) => a - b).map((other) => hallName(t, map, other));
          return (
            <li>
              <a href={hallAddress(visit.address, hall)}>{t.play.moved(titleOf(props, hall))}</a>
              {t.site.join([
                "",
                ...(hall === here ? [t.play.moved(t.map.here)] : []),
                ...kindWords(t, map, hall),
                ...sizeWords(props, hall),
                ...(names.length > 0 ? [t.map.doorsTo(names)] : []),
              ])}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
