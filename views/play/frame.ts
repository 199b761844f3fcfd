import type { Child } from "hono/jsx";
import type { Reload } from "../shared/visit.ts";

export interface Link {
  href: string;
  label: string;
}

/** What a game's occasion changes about its page. Whatever is left out is as for any other game. */
export interface Frame {
  title?: string;
  back?: string;
  /** One sentence above the board. A lesson adds its idea, and the address at which to watch it being done. */
  aim?: string;
  idea?: string;
  watch?: string;
  /** Said as the page opens. */
  greeting?: string;
  /** The part of the greeting that the board repeats, since its taking focus cuts a screen reader's reading short. */
  signal?: string;
  /** Set while the game began from someone else's moves, which count as help. */
  begunByFriend?: boolean;
  /** Set on an untouched deal, if Undo leads back to the board before it. */
  undoesDeal?: boolean;
  /** Below the controls. It is sent with the whole page only. */
  aside?: Child;
  /** After a win: the main way on, the way to play again, and anything more to show. */
  onward?: Link;
  again?: Link;
  afterWin?: Child;
  /** In place of all the controls, for a game that has ended in its occasion's own way. */
  ending?: Child;
  /** The answer to the `standings` command. */
  standings?(): string;
  reload?: Reload;
  /** An address that the script posts to as the page opens, since a GET writes nothing. */
  tellOpened?: string;
}
