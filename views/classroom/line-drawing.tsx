import type { Child } from "hono/jsx";
import { type Board, OFFSET, type Piece, type Step } from "../../src/board/board.ts";
import { allCells } from "../../src/board/cells.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Setup } from "../../src/puzzles/puzzle.ts";
import { PLAIN } from "../../src/puzzles/with-goal.ts";
import { goalRows } from "../board/goal-words.ts";
import { rowReadings } from "../board/words.ts";
import type { Markup } from "../shared/visit.ts";
import { BlockLines } from "./block-lines.tsx";

// Boards in outline, so that they print clearly in black and white.

const CELL = 40;

interface DrawingProps {
  t: Catalogue;
  setup: Setup;
  shaded?: readonly Piece[];
  /** One piece's move, drawn as an arrow. */
  move?: readonly Step[];
}

export function LineDrawing({ t, setup: { puzzle, board }, shaded, move }: DrawingProps): Markup {
  const label = t.site.join(rowReadings(t, board));
  if (board.lettered) {
    return (
      <Rim t={t} board={board} label={label}>
        <BlockLines board={board} pieces={board.pieces} cell={CELL} />
      </Rim>
    );
  }
  return (
    <Rim t={t} board={board} label={label}>
      <rect class="ground" width={board.width * CELL} height={board.height * CELL} />
      {board.pieces.map((piece) => {
        const { x, y, w, h, name } = piece;
        const words = name === PLAIN ? "" : t.board.name(name);
        const lines = w === 1 ? words.split(" ") : [words];
        const size = puzzle.namedPieces.length === 0 ? 19 : w * h === 4 ? 16 : lines.length > 1 ? 9.5 : 13;
        return (
          <g class={shaded?.includes(piece) ? "shaded" : undefined}>
            <rect
              x={x * CELL + 2}
              y={y * CELL + 2}
              width={w * CELL - 4}
              height={h * CELL - 4}
              rx="4"
              stroke-width={w * h === 4 ? 2.5 : 1}
            />
            {lines.map((line, i) => (
              <text
                x={(x + w / 2) * CELL}
                y={(y + h / 2) * CELL + size * (i - lines.length / 2 + 0.85)}
                font-size={size}
              >
                {line}
              </text>
            ))}
          </g>
        );
      })}
      {move && <Arrow piece={board.pieces[move[0].piece]} move={move} />}
    </Rim>
  );
}

/** Where a lettered board's pieces must go. */
export function GoalLines({ t, setup: { puzzle, board } }: Pick<DrawingProps, "t" | "setup">): Markup {
  return (
    <Rim t={t} board={board} label={t.site.join(goalRows(t, puzzle, board, board.goal))}>
      <BlockLines board={board} pieces={board.goal.pieces} cell={CELL} />
    </Rim>
  );
}

/** An empty tray with its cells marked, for a child to draw in. */
export function BlankDrawing({ t, board }: { t: Catalogue; board: Board }): Markup {
  const cells = allCells(board).map(({ x, y }) => `M${x * CELL} ${(y + 1) * CELL}v-${CELL}h${CELL}`);
  return (
    <Rim t={t} board={board} label={t.club.blankBoard}>
      <path class="cells" d={cells.join("")} />
    </Rim>
  );
}

function Rim({ t, board, label, children }: { t: Catalogue; board: Board; label: string; children: Child }): Markup {
  const [width, height] = [board.width * CELL, board.height * CELL];
  // A lettered board's goal is drawn beside it, so its rim stays whole.
  const exit = board.lettered ? undefined : board.exit;
  // The rim is drawn from one side of the exit round to the other.
  const exitLeft = (exit?.from ?? 0) * CELL;
  const exitRight = exitLeft + (exit?.length ?? 0) * CELL;
  return (
    <svg class="drawing" viewBox={`-6 -6 ${width + 12} ${height + 24}`} role="img" aria-label={label}>
      <path stroke-width="3" d={`M${exitLeft} ${height + 3}H-3V-3H${width + 3}V${height + 3}H${exitRight}`} />
      {exit && (
        <text x={(exitLeft + exitRight) / 2} y={height + 14} font-size="11">
          {t.board.gate}
        </text>
      )}
      {children}
    </svg>
  );
}

const ARROW_HEAD = 8;

/** It starts at the piece's leading edge, clear of its name, and ends in the middle of the last cells entered. */
function Arrow({ piece, move }: { piece: Piece; move: readonly Step[] }): Markup {
  const ways = move.map(({ direction }) => OFFSET[direction]);
  const [first, last] = [ways[0], ways[ways.length - 1]];
  const x = (piece.x + piece.w / 2) * CELL + (first.x * piece.w * CELL) / 2;
  const y = (piece.y + piece.h / 2) * CELL + (first.y * piece.h * CELL) / 2;
  const line = ways.map((way, i) => [way.x, way.y].map((n) => n * (i === 0 ? CELL / 2 : CELL)).join(" "));
  const barb = (side: number) => [-last.x + side * last.y, -last.y + side * last.x].map((n) => n * ARROW_HEAD);
  const [left, right] = [barb(1), barb(-1)];
  const head = `m${left.join(" ")}l${-left[0]} ${-left[1]} ${right.join(" ")}`;
  return <path class="arrow" d={`M${x} ${y}l${line.join(" ")}${head}`} />;
}
