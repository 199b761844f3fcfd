import { advance, type Board, withPlaces } from "../../../board/board.ts";
import { heroOf, isWon } from "../../../board/goal.ts";
import type { Survey, SurveyOptions } from "../../map.ts";
import { replayMoves } from "../../moves.ts";
import { klotski } from "../index.ts";
import { type Table, tableOf } from "../search/table.ts";
import { type Atlas, atlasOf, roadOf, solutionFrom } from "./atlas.ts";
import { countPositions } from "./counts.ts";
import { visit } from "./doors.ts";
import { countRooms, findRooms, graphOf, type Rooms } from "./rooms.ts";

/** What has been worked out about one start. Each part is added when it is first asked for. */
interface Study extends ReturnType<typeof countPositions> {
  text: string;
  table: Table;
  rooms?: Rooms;
  atlas?: Atlas;
}

/** Beside the one used last, the studies that are kept hold this many positions between them, in about 15 MB. */
const MOST_KEPT = 400_000;
const MOST_STUDIES = 40;

/** Gives a function that surveys a start. That gives undefined if the puzzle has more positions than it may list. */
export function createSurveyor(): (start: Board, options: SurveyOptions) => Survey | undefined {
  /** The one used last comes first. */
  let studies: Study[] = [];

  function studyOf(start: Board, most: number): Study | undefined {
    const text = klotski.writeBoard(start);
    const kept = studies.find((each) => each.text === text);
    const table = kept?.table ?? tableOf(start, most);
    if (!table) return undefined;
    const study = kept ?? { text, table, ...countPositions(table, start) };
    let positions = 0;
    const others = studies.filter((other, i) => {
      positions += other === study ? 0 : other.table.positions.size;
      return other !== study && positions <= MOST_KEPT && i < MOST_STUDIES;
    });
    studies = [study, ...others];
    return study;
  }

  return (start, { most, detail, done = "", hall }) => {
    const study = studyOf(start, most);
    if (!study) return undefined;
    const { table, onShortest } = study;
    const hero = table.space.groups.find(({ pieces }) => pieces.includes(heroOf(start)));
    if (detail === "counts" || !hero) return { counts: study.counts };

    study.rooms ??= findRooms(table, hero.firstSlot);
    const counts = { ...study.counts, ...countRooms(study.rooms, onShortest) };
    if (detail === "rooms") return { counts, graph: graphOf(table, study.rooms, onShortest) };
    if (isWon(start)) return { counts };

    study.atlas ??= atlasOf(start, table, study.rooms);
    const { map } = study.atlas;
    const steps = replayMoves(klotski, start, done);
    const played = roadOf(study.atlas, start, steps);
    if (detail === "halls") return { counts, map, played };
    const chosen = hall === undefined || hall === played.halls.at(-1) ? undefined : map.halls[hall];
    const reached = advance(start, steps);
    const onward = map.shortest && roadOf(study.atlas, reached, solutionFrom(table, reached));
    return {
      counts,
      map,
      played,
      onward,
      visit: visit(study.atlas, chosen ? withPlaces(start, chosen.places) : reached),
    };
  };
}
