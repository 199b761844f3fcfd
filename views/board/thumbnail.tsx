import type { Child } from "hono/jsx";
import type { Size, Wanted } from "../../src/board/board.ts";
import type { Markup } from "../shared/visit.ts";

export const CELL = 12;
export const RIM = 3;

interface ThumbnailProps {
  board: Size & { pieces: readonly Wanted[] };
  children?: Child;
}

/** A board's shapes, as one path for each kind of piece. Light enough for a page of them. */
export function Thumbnail({ board, children }: ThumbnailProps): Markup {
  const paths = new Map<string, string>();
  for (const { x, y, w, h } of board.pieces) {
    const [across, down] = [w * CELL - 4, h * CELL - 4];
    const shape = `s${w}${h}`;
    paths.set(
      shape,
      `${paths.get(shape) ?? ""}M${x * CELL + 2 + RIM} ${y * CELL + 2 + RIM}h${across}v${down}h-${across}z`,
    );
  }
  const [width, height] = [board.width * CELL + 2 * RIM, board.height * CELL + 2 * RIM];
  return (
    <svg class="thumbnail" viewBox={`0 0 ${width} ${height}`} width={width} height={height} aria-hidden="true">
      <rect width={width} height={height} rx="3" />
      {[...paths].map(([shape, d]) => (
        <path class={shape} d={d} />
      ))}
      {children}
    </svg>
  );
}
