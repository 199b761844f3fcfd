import { type Board, cellsOf, type Exit, type Goal, type Wanted } from "../../src/board/board.ts";
import { floorOf } from "../../src/board/cells.ts";
import { offsetsOf } from "../../src/board/forms.ts";
import { heroOf, isWon } from "../../src/board/goal.ts";
import { letterOf } from "../../src/board/letters.ts";
import { middleOf, outline } from "../../src/board/outline.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import { FLOOR, finishOf } from "../../src/pictures/block-colours.ts";
import { asset } from "../shared/assets.ts";
import type { Markup } from "../shared/visit.ts";

// What a lettered board adds to the tray: its floor, its gate and its pieces, as SVG in hundredths of a cell.

const CELL = 100;
/** The places of a larger goal would hide the pieces, so they are marked only on the floor. */
const MOST_OUTLINED = 3;

const viewBoxOf = ({ width, height }: Board) => `0 0 ${width * CELL} ${height * CELL}`;

/** The floor is drawn over the tray's wood, so that what is left of the wood is the walls. */
export function BlockFloor({ board }: { board: Board }): Markup {
  const cells = floorOf(board);
  const floor = outline(cells, { cell: CELL, inset: -2, radius: 9 });
  return (
    <>
      {/* The stylesheet comes with the tray, so that no other page pays for it. */}
      <link rel="stylesheet" href={asset("blocks.css")} />
      <svg class="ground" viewBox={viewBoxOf(board)} aria-hidden="true">
        <linearGradient id="sheen" x2=".5" y2="1">
          <stop stop-color="#fff" stop-opacity=".22" />
          <stop offset=".5" stop-color="#fff" stop-opacity="0" />
          <stop offset="1" stop-color="#2a1200" stop-opacity=".2" />
        </linearGradient>
        <pattern id="grain" width="300" height="200" patternUnits="userSpaceOnUse">
          <image href={asset("grain.svg")} width="300" height="200" preserveAspectRatio="none" />
        </pattern>
        <path class="lit" d={floor} transform="translate(0 3)" />
        <path class="well" d={floor} fill={FLOOR} />
        <path class="studs" d={cells.map(({ x, y }) => `M${(x + 0.5) * CELL} ${(y + 0.5) * CELL}h0`).join("")} />
        {board.goal.pieces.map((wanted) => (
          <g class="inlay" fill={finishOf(board, wanted).colour}>
            <path d={outline(cellsOf(wanted), { cell: CELL, inset: 8, radius: 10 })} />
            {wanted.name && board.goal.pieces.length > 1 && <Letter piece={wanted} name={wanted.name} />}
          </g>
        ))}
      </svg>
    </>
  );
}

function Letter({ piece, name, ink }: { piece: Wanted; name: string; ink?: string }): Markup {
  const { x, y } = middleOf(piece);
  return (
    <text x={x * CELL} y={y * CELL} dy=".33em" fill={ink}>
      {letterOf(name)}
    </text>
  );
}

interface PiecesProps {
  t: Catalogue;
  board: Board;
  marks?: Record<number, string>;
  /** The coach's goal, which is outlined in place of the puzzle's own. */
  wanted?: Goal;
  live?: boolean;
}

export function BlockPieces({ t, board, marks, wanted, live }: PiecesProps): Markup {
  const { goal, exit } = board;
  const leaving = exit ? heroOf(board) : -1;
  const outlined = wanted ?? (goal.pieces.length <= MOST_OUTLINED && !isWon(board) ? goal : undefined);
  return (
    <>
      {board.pieces.map((piece, index) => {
        const { colour, ink } = finishOf(board, piece);
        const [block, face, line] = [2.5, 5.5, 15].map((inset) =>
          outline(offsetsOf(piece), { cell: CELL, inset, radius: 12 - inset / 3 }),
        );
        const classes = [`piece x${piece.x} y${piece.y}`, index === leaving && `leaves-${exit?.side}`, marks?.[index]];
        return (
          <p class={classes.filter(Boolean).join(" ")} id={live ? `p${index}` : undefined}>
            <svg viewBox={`0 0 ${CELL} ${CELL}`} fill={colour} aria-hidden="true">
              <path class="block" d={block} />
              <path class="sides" d={block} />
              <g transform="translate(-.5 -2)">
                <path class="face" d={face} />
                <path d={face} fill="url(#grain)" />
                <path d={face} fill="url(#sheen)" />
                <path class="line" d={line} stroke={ink} />
                <Letter piece={{ ...piece, x: 0, y: 0 }} name={piece.name} ink={ink} />
              </g>
            </svg>
            <b>{t.board.name(piece.name)}</b>
          </p>
        );
      })}
      <svg class={wanted ? "marks coached" : "marks"} viewBox={viewBoxOf(board)} aria-hidden="true">
        {exit && <Gate t={t} board={board} exit={exit} />}
        {outlined?.pieces.map((place) => {
          const d = outline(cellsOf(place), { cell: CELL, inset: wanted ? 6 : 1, radius: 10 });
          return (
            <g class="place" stroke={finishOf(board, place).colour}>
              <path class="halo" d={d} />
              <path class="dashes" d={d} />
            </g>
          );
        })}
      </svg>
    </>
  );
}

/** The measures of gate.svg, whose opening is two cells wide. */
const GATE = { width: 290, height: 46, tower: 45 };

/** The gate's two ends keep their shape, and its middle is stretched to fit the opening. */
function Gate({ t, board, exit: { side, from, length } }: { t: Catalogue; board: Board; exit: Exit }): Markup {
  const along = (from + length / 2) * CELL;
  const [x, y, turn] = {
    D: [along, board.height * CELL, 0],
    L: [0, along, 90],
    U: [along, 0, 180],
    R: [board.width * CELL, along, 270],
  }[side];
  const half = (length * CELL) / 2 + GATE.tower;
  const end = length > 1 ? 105 : 60;
  const part = (left: number, width: number, source: number, sourceWidth: number) => (
    <svg
      x={left}
      width={width}
      height={GATE.height}
      viewBox={`${source} 0 ${sourceWidth} ${GATE.height}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <image href={asset("gate.svg")} width={GATE.width} height={GATE.height} />
    </svg>
  );
  return (
    <g class="gate" transform={`translate(${x} ${y}) rotate(${turn}) scale(1 .88)`}>
      <rect x={GATE.tower - half} width={length * CELL} height={GATE.height - 8} fill={FLOOR} />
      {part(end - half - 1, 2 * (half - end) + 2, 120, 20)}
      {part(-half, end, 0, end)}
      {part(half - end, end, GATE.width - end, end)}
      <text transform={`translate(0 20) rotate(${side === "U" ? 180 : 0})`} dy=".35em">
        {t.board.gate}
      </text>
    </g>
  );
}
