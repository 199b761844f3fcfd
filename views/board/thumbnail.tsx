import type { Child } from "hono/jsx";
import type { Board, Size, Wanted } from "../../src/board/board.ts";
import type { Markup } from "../shared/visit.ts";
import { BlockSketch } from "./block-sketch.tsx";

export const CELL = 12;
export const RIM = 3;

interface ThumbnailProps {
  board: Board | (Size & { pieces: readonly Wanted[]; lettered?: undefined });
  /** For a lettered board: draws its goal in place of its position. */
  showsGoal?: boolean;
  children?: Child;
}

/** A board's shapes. Light enough for a page of them. */
export function Thumbnail({ board, showsGoal, children }: ThumbnailProps): Markup {
  const { width, height } = miniatureSize(board);
  return (
    <svg class="thumbnail" viewBox={`0 0 ${width} ${height}`} width={width} height={height} aria-hidden="true">
      <Miniature board={board} showsGoal={showsGoal} />
      {children}
    </svg>
  );
}

export function miniatureSize({ width, height }: Size): Size {
  return { width: width * CELL + 2 * RIM, height: height * CELL + 2 * RIM };
}

/** A thumbnail's contents, which need an element of the class "thumbnail" round them. */
export function Miniature({ board, showsGoal }: ThumbnailProps): Markup {
  return (
    <>
      <rect {...miniatureSize(board)} rx="3" />
      {board.lettered ? (
        <BlockSketch board={board} cell={CELL} rim={RIM} showsGoal={showsGoal} />
      ) : (
        <Rectangles pieces={board.pieces} />
      )}
    </>
  );
}

/** One path for each kind of piece. */
function Rectangles({ pieces }: { pieces: readonly Wanted[] }): Markup {
  const paths = new Map<string, string>();
  for (const { x, y, w, h } of pieces) {
    const [across, down] = [w * CELL - 4, h * CELL - 4];
    const shape = `s${w}${h}`;
    paths.set(
      shape,
      `${paths.get(shape) ?? ""}M${x * CELL + 2 + RIM} ${y * CELL + 2 + RIM}h${across}v${down}h-${across}z`,
    );
  }
  return (
    <>
      {[...paths].map(([shape, d]) => (
        <path class={shape} d={d} />
      ))}
    </>
  );
}
