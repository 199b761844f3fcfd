// The build draws the sprites to these measures, and `compose.ts` places them by the same.

/** The shape that chat apps expect of a preview, in pixels. */
export const PICTURE = { width: 1200, height: 630 } as const;

/** The largest cell, in pixels. Pieces are drawn at this size, and only ever made smaller. */
export const LARGEST_CELL = 160;

/** A tray's rim, the room round it for its shadow, and the floor's shaded edge, in pixels. */
export const TRAY = { rim: 24, shadow: 20, shade: 16 } as const;

/** In cells: the room round a piece for its shadow, a digit's box, and the gate. */
export const PIECE_MARGIN = 0.1;
export const DIGIT = { width: 0.3, height: 0.48 } as const;
export const GATE = { width: 2.9, height: 0.46 } as const;
