// The editor stores nothing, so what Undo can bring back travels in its address and its forms, as one text.

/** Twenty of the largest boards still make an address of under 8 kB, which proxies accept. */
export const MOST_UNDOS = 20;

/** The editor as it was before a change. It comes from the browser, so it is checked when it is used. */
export interface Earlier {
  /** As a link writes it. */
  board: string;
  shape: string;
  /** The cell where the change began, or "" if it replaced the whole board. */
  cell: string;
}

/** Newest first. */
export function readHistory(text: string): Earlier[] {
  return (text ? text.split("*", MOST_UNDOS) : []).map((entry) => {
    const [board, shape = "", cell = ""] = entry.split("_");
    return { board, shape, cell };
  });
}

export function writeHistory(history: Earlier[]): string {
  return history
    .slice(0, MOST_UNDOS)
    .map(({ board, shape, cell }) => `${board}_${shape}_${cell}`)
    .join("*");
}
