import type { Board } from "../../src/board/board.ts";
import { boardsOffered, type Problem } from "../../src/board/problem.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import type { Markup, Visit } from "../shared/visit.ts";
import { CELL, RIM, Thumbnail } from "./thumbnail.tsx";
import { rowReadings } from "./words.ts";

interface BoardChoiceProps {
  visit: Visit;
  problem?: Problem;
  /** Where choosing a board leads. The board is given as a link writes it. */
  addressOf(board: string): string;
}

/** The boards that a refused text could mean, each as a picture that is a link. */
export function BoardChoice({ visit, problem, addressOf }: BoardChoiceProps): Markup {
  const setups = boardsOffered(problem).map(openBoard);
  return (
    <>
      {setups.length > 0 && (
        <ul id="readings" aria-label={visit.t.notations.choose}>
          {setups.map(({ puzzle, board }, i) => (
            <li>
              <a class="reading" href={addressOf(puzzle.writeLinkBoard(board))} data-board={puzzle.writeBoard(board)}>
                <OfferedBoard visit={visit} board={board} number={i + 1} />
              </a>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** One of the boards on offer. A screen reader hears its rows in place of the picture. */
export function OfferedBoard({ visit: { t }, board, number }: { visit: Visit; board: Board; number: number }): Markup {
  return (
    <>
      <NumberedThumbnail board={board} />
      {t.notations.choice(number)}
      <span class="unseen">, {t.site.join(rowReadings(t, board))}</span>
    </>
  );
}

/** A thumbnail with the tiles' numbers, if it has any. */
export function NumberedThumbnail({ board }: { board: Board }): Markup {
  const middle = (n: number) => RIM + CELL * (n + 0.5);
  return (
    <Thumbnail board={board}>
      {board.pieces
        .filter(({ name }) => /^\d+$/.test(name))
        .map(({ x, y, name }) => (
          <text x={middle(x)} y={middle(y) + 2.5}>
            {name}
          </text>
        ))}
    </Thumbnail>
  );
}
