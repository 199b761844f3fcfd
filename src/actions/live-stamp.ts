import { hash } from "node:crypto";

// A live page sends back with each poll a stamp of what it shows, so the server keeps nothing for it.

export interface LiveStamp {
  /** A digest of counters that one small query gives. While it holds, nobody has done anything. */
  state: string;
  /** When the page goes out of date even so. */
  until: number;
  /** A digest of what the rows are laid out in. When it differs, the whole table is sent. */
  frame: string;
  /** A digest of the ranking. */
  ranks: string;
  /** A short text for each row, by its number, in the page's order. */
  rows: Map<number, string>;
}

export function digest(facts: unknown, length = 12): string {
  return hash("sha256", JSON.stringify(facts), "base64url").slice(0, length);
}

export function writeStamp({ state, until, frame, ranks, rows }: LiveStamp): string {
  return [state, until, frame, ranks, ...[...rows].map(([key, text]) => `${key}:${text}`)].join(".");
}

/** Any text can be read. What makes no sense matches nothing, and so gets the whole table. */
export function readStamp(text: string): LiveStamp {
  const [state, until, frame, ranks, ...rows] = text.split(".");
  const pairs = rows.map((row) => row.split(":"));
  return {
    state,
    until: Number(until),
    frame,
    ranks,
    rows: new Map(pairs.map(([key, row = ""]) => [Number(key), row])),
  };
}

/** Reads only the stamp's head, so that it costs the same for any number of rows. */
export function isCurrent(text: string, state: string, now: number): boolean {
  const [shown, until] = text.split(".", 2);
  return shown === state && now < Number(until);
}
