import { withPlaces } from "../../src/board/board.ts";
import { boardAt, replay } from "../../src/play/history.ts";
import { playPath } from "../../src/play/links.ts";
import { moveFacts } from "../../src/play/report.ts";
import type { Door, HallMap, HallVisit } from "../../src/puzzles/map.ts";
import type { Setup } from "../../src/puzzles/puzzle.ts";
import { Replay } from "../coach/replay.tsx";
import { MoveList } from "../play/move-list.tsx";
import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { hallAddress } from "./links.ts";
import { hallName } from "./words.ts";

interface DoorProps {
  visit: Visit;
  setup: Setup;
  map: HallMap;
  from: HallVisit;
  door: Door;
  at: number;
}

/** A replay of the way through one door. */
export function DoorPage({ visit, setup: { puzzle, board }, map, from, door, at }: DoorProps): Markup {
  const { t } = visit;
  const start = withPlaces(board, from.places);
  const moves = replay(puzzle, start, door.text);
  const last = moves[at - 1];
  const isThrough = at === moves.length;
  const caption = [
    last
      ? t.coach.moveOf(at, moves.length, t.board.move(moveFacts(last.before, last.steps)))
      : t.map.doorIn(moves.length),
    ...(isThrough ? [t.map.nowIn(hallName(t, map, door.to))] : []),
  ];
  const back = hallAddress(visit.address, from.hall);
  return (
    <Replay
      {...{ visit, puzzle, start, moves, at, back }}
      title={t.map.way(hallName(t, map, from.hall), hallName(t, map, door.to))}
      caption={t.site.join(caption)}
      suggestion={moves[at]?.steps}
    >
      <p>{t.map.leads[door.leads]}</p>
      <p class="buttons">
        <a class="button" href={isThrough ? hallAddress(visit.address, door.to) : back}>
          {t.map.backToMap}
        </a>{" "}
        {!(isThrough && door.to === map.exit) && (
          <a class="button" href={playPath(puzzle, boardAt(start, moves, at))}>
            {t.map.playHere}
          </a>
        )}
      </p>
      <Unchanging visit={visit} id="way">
        {() => <MoveList t={t} moves={moves} total={moves.length} />}
      </Unchanging>
    </Replay>
  );
}
