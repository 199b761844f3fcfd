import type { JSX } from "hono/jsx/jsx-runtime";
import type { Seat } from "../../src/classroom/class.ts";
import { CATALOGUES, type Catalogue, type Language } from "../../src/i18n/languages.ts";
import type { Flag, Panel } from "../../src/play/flags.ts";

export type Markup = JSX.Element;

/** What every view may know of the request. */
export interface Visit {
  readonly t: Catalogue;
  readonly language: Language;
  /** The language of whoever sent the link that was opened. Only the link's preview is in it. */
  readonly sender?: Language;
  /** Set by a page that has more to show of itself than its title. */
  readonly preview?: Preview;
  readonly flags: ReadonlySet<Flag>;
  /** Proves that a form is ours, for browsers that send no Origin. */
  readonly token: string;
  /** The origin for links that leave this browser. */
  readonly origin: string;
  /** The origin for a link that the visitor keeps. At a laptop it is the loopback one, which no change of network alters. */
  readonly ownOrigin: string;
  /** Whether the server is a teacher's own computer, which is reached only in the room. */
  readonly laptop: boolean;
  /** Whether the host records the whole address of every request. */
  readonly traced?: boolean;
  /** This page's path and query, without `lang` and `sender`. */
  readonly address: string;
  /** Whether the script asked, and wants only the part that changes. */
  readonly fragment: boolean;
  /** Set where a fragment holds a new deal in place of the page's game, and so can leave nothing out. */
  readonly dealt?: boolean;
  /** The panels that the script says are open. Undefined when it does not say, and all of them are wanted. */
  readonly panels?: ReadonlySet<Panel>;
  /** Set on the pages of a class that the visitor is a pupil in. */
  readonly seat?: Seat;
  /** The visitor's names in every class, the newest class first. Empty in a fragment. */
  readonly seats: readonly Seat[];
}

/** What a chat app shows of a link to this page. */
export interface Preview {
  /** In the sender's language. */
  line: string;
  /** The path of a picture of the page's board. */
  picture?: string;
}

/** Where a page that waits for others goes by itself, when there is no script to poll. */
export interface Reload {
  seconds: number;
  address: string;
}

/** Whether an origin leads every computer to itself, and so is of no use to anyone else. */
export function isLoopback(origin: string): boolean {
  return /^https?:\/\/(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:|$)/.test(origin);
}

export function withQuery(address: string, name: string, value: string | number): string {
  const [path, query] = address.split("?");
  const kept = (query ?? "").split("&").filter((pair) => pair && !pair.startsWith(`${name}=`));
  return `${path}?${[...kept, `${name}=${value}`].join("&")}`;
}

/** A link for the visitor to send. Its preview is in their language, and its page is in that of whoever opens it. */
export function linkToSend({ origin, language }: Visit, path: string): string {
  return origin + withQuery(path, "sender", language);
}

/** The visit in the language of the link's sender, for the words of its preview. */
export function asSender(visit: Visit): Visit {
  const language = visit.sender ?? visit.language;
  return { ...visit, language, t: CATALOGUES[language] };
}
