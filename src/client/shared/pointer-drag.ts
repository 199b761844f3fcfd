import type { Cell } from "../../board/board.ts";
import { find, within } from "./dom.ts";

/** A press that moves this many cells is a drag. It is just under 0.2, so that a fifth of a cell always counts. */
export const SHORTEST_DRAG = 0.18;

const CLICK_FOLLOWS_MS = 600;
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 12;

export interface Grip {
  pointer: number;
  /** Where the pointer went down, and a cell's size, in pixels. */
  origin: Cell;
  cellSize: number;
  /** How far the pointer is from the press, in cells. */
  offset: Cell;
  /** The farthest that it has been: a press that never went far is a tap. */
  reach: number;
}

/** Follows a mouse, finger or pen from press to release, in play and in the editor. `Held` is what it carries. */
export abstract class PointerDrag<Held> {
  protected drag: (Grip & Held) | undefined;
  /** Whether the last press began a drag, even one that has since been cancelled. */
  #pressed = false;
  /** When the last press ended. The click that follows it is not a second input. */
  #releasedAt: number | undefined;
  /** The last tap, and whether the current mouse press is the second of a double click. */
  #lastTap: { x: number; y: number; at: number } | undefined;
  #doubleClick = false;

  /** Called whenever the pointer has moved, up to the moment of release, and when a drag ends. */
  abstract draw(): void;
  /** Gives whatever the press picks up. `at` is in cells from the board's top-left corner, with fractions. */
  protected abstract take(at: Cell, event: PointerEvent): Held | undefined;
  /** Handles a release. Taps come here too, because browsers send no click for a tap just after a quick swipe. */
  protected abstract drop(drag: Grip & Held): void;

  listen(): void {
    addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("mousedown", (event) => {
      this.#doubleClick = event.detail > 1;
    });
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#release(event));
    addEventListener("click", (event) => this.#ignoreClickAfterPress(event));
    addEventListener("pointercancel", () => this.cancel());
    addEventListener("blur", () => this.cancel());
    addEventListener("keydown", (event) => {
      this.#releasedAt = undefined;
      if (event.key === "Escape") this.cancel();
    });
  }

  cancel(): void {
    this.drag = undefined;
    this.draw();
  }

  #press(event: PointerEvent): void {
    this.#pressed = false;
    this.#releasedAt = undefined;
    const corner = find("#cell-a1");
    if (!corner || event.button !== 0 || !event.isPrimary) return;
    const { left, top, width: cellSize } = corner.getBoundingClientRect();
    const held = this.take({ x: (event.x - left) / cellSize, y: (event.y - top) / cellSize }, event);
    if (!held) return;
    this.#pressed = true;
    this.drag = {
      ...held,
      pointer: event.pointerId,
      origin: { x: event.pageX, y: event.pageY },
      cellSize,
      offset: { x: 0, y: 0 },
      reach: 0,
    };
    this.draw();
  }

  #move(event: PointerEvent): void {
    if (this.drag?.pointer !== event.pointerId) return;
    const releasedOutsideWindow = event.pointerType === "mouse" && event.buttons === 0;
    if (releasedOutsideWindow) this.cancel();
    else this.#follow(this.drag, event);
  }

  #release(event: PointerEvent): void {
    if (this.#pressed) this.#releasedAt = event.timeStamp;
    const repeated = this.#repeatsLastTap(event);
    const { drag } = this;
    if (drag?.pointer !== event.pointerId) return;
    this.#follow(drag, event);
    this.cancel();
    if (!repeated || drag.reach >= SHORTEST_DRAG) this.drop(drag);
  }

  #follow(drag: Grip & Held, event: PointerEvent): void {
    const x = (event.pageX - drag.origin.x) / drag.cellSize;
    const y = (event.pageY - drag.origin.y) / drag.cellSize;
    drag.offset = { x, y };
    drag.reach = Math.max(drag.reach, Math.abs(x), Math.abs(y));
    this.draw();
  }

  /** Detects the second half of a double click or tap, which is ignored because it would reverse the first. */
  #repeatsLastTap({ x, y, timeStamp, pointerType }: PointerEvent): boolean {
    const last = this.#lastTap;
    this.#lastTap = { x, y, at: timeStamp };
    if (pointerType === "mouse") return this.#doubleClick;
    return !!last && timeStamp - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
  }

  #ignoreClickAfterPress(event: MouseEvent): void {
    const followsPress = this.#releasedAt !== undefined && event.timeStamp - this.#releasedAt < CLICK_FOLLOWS_MS;
    if ((followsPress || event.detail > 1) && within(event, "#board")) event.preventDefault();
    this.#releasedAt = undefined;
  }
}
