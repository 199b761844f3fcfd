import type { Class } from "../../src/classroom/class.ts";
import type { ProgressByPuzzle } from "../../src/classroom/progress.ts";
import type { Rank } from "../../src/classroom/ranking.ts";
import type { PuzzleSet } from "../../src/classroom/sets.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { type OfferProps, RaceOffer } from "../racing/class-races.tsx";
import { Layout } from "../shared/layout.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup } from "../shared/visit.ts";
import { RankList } from "./rank-list.tsx";
import { classTitle, numberedName, parLabel, setName } from "./words.ts";

interface ClassProps extends OfferProps {
  shown: Class;
  sets: PuzzleSet[];
  bySet: ProgressByPuzzle[];
  ranks?: Rank[];
}

/** A pupil's list of the class's puzzles, the newest set first. */
export function ClassPage({ visit, shown, sets, bySet, ranks, race, stamp }: ClassProps): Markup {
  const { t } = visit;
  const welcome = visit.seat && t.players.joinedAs(visit.seat.pupil.name);
  const lists = sets.map((set, i) => (
    <>
      {(sets.length > 1 || set.title !== "") && <h2 class="set-heading">{setName(visit, set)}</h2>}
      <ol class="cards">
        {set.puzzles.map((puzzle, column) => {
          const game = bySet[i][column]?.game;
          return (
            <li>
              <a
                class="card"
                href={game?.won && !game.resultOnly ? `/games/${game.id}` : `/classes/${shown.code}/${puzzle.slot + 1}`}
              >
                <Thumbnail board={openBoard(puzzle.board).board} />
                <b>{numberedName(visit, puzzle)}</b> <small>{parLabel(visit, puzzle)}</small>{" "}
                {game && <em class={game.won ? "done" : undefined}>{game.won ? t.play.solved : t.site.underWay}</em>}
              </a>
            </li>
          );
        })}
      </ol>
    </>
  ));
  return (
    <Layout kind="liveClassroom" visit={visit} title={classTitle(visit, shown)} result={welcome}>
      <div class="masthead">
        <h1>{classTitle(visit, shown)}</h1>
        <Status visit={visit} inTitle>
          {welcome}
        </Status>
      </div>
      <RaceOffer visit={visit} race={race} stamp={stamp} />
      {lists.length > 0 ? lists.reverse() : <p class="set-heading">{t.classroom.noSets}</p>}
      {ranks && (
        <div class="sheet small">
          <RankList t={t} ranks={ranks} />
        </div>
      )}
    </Layout>
  );
}
