import type { ClassWithPuzzles, Rank, Standing } from "../../src/classroom/progress.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { RankList } from "./rank-list.tsx";
import { classTitle, parWords, puzzleName } from "./words.ts";

interface ClassProps {
  visit: Visit;
  shown: ClassWithPuzzles;
  standings: (Standing | undefined)[];
  ranks?: Rank[];
}

/** A pupil's list of the class's puzzles. */
export function ClassPage({ visit, shown, standings, ranks }: ClassProps): Markup {
  const { t } = visit;
  return (
    <Layout kind="classroom" visit={visit} title={classTitle(visit, shown)} back="/">
      <div class="masthead chapter">
        <h1>{classTitle(visit, shown)}</h1>
      </div>
      <ol class="cards">
        {shown.puzzles.map((puzzle, slot) => {
          const game = standings[slot]?.game;
          return (
            <li>
              <a class="card" href={game?.won ? `/games/${game.id}` : `/classes/${shown.code}/${slot + 1}`}>
                <Thumbnail board={openBoard(puzzle.board).board} />
                <b>
                  {slot + 1}. {puzzleName(visit, puzzle)}
                </b>{" "}
                <small>{parWords(visit, puzzle)}</small>{" "}
                {game && <em class={game.won ? "done" : undefined}>{game.won ? t.play.solved : t.site.underWay}</em>}
              </a>
            </li>
          );
        })}
      </ol>
      {ranks && (
        <div class="sheet small">
          <RankList t={t} ranks={ranks} />
        </div>
      )}
    </Layout>
  );
}
