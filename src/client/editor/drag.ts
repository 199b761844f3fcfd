import htmx from "htmx.org";
import { pieceAt } from "../../board/board.ts";
import { readCell } from "../../board/cells.ts";
import { readModel } from "../board-model.ts";
import { findAll, required, within } from "../shared/dom.ts";

/** Pixels that a press must travel to be a drag. */
const SHORTEST_DRAG = 8;

interface Grip {
  /** The cell's button or the shape's label that was pressed. */
  source: HTMLElement;
  /** The name of that cell or shape. */
  from: string;
  /** What follows the pointer. */
  carried: HTMLElement;
}

export function listenToEditorDrags(): void {
  addEventListener("pointerdown", (down) => {
    const grip = down.button === 0 ? gripAt(down) : undefined;
    if (grip) followPointer(grip, down);
  });
}

function gripAt(down: PointerEvent): Grip | undefined {
  const label = within(down, "[data-shape]");
  const icon = label?.querySelector("i");
  if (label && icon) return { source: label, from: label.dataset.shape ?? "", carried: icon };

  const button = within<HTMLButtonElement>(down, "#board button");
  const cell = button && readCell(button.value);
  if (!button || !cell) return undefined;
  const piece = pieceAt(readModel(required("#editor")).position.board, cell);
  return piece < 0 ? undefined : { source: button, from: button.value, carried: findAll(".piece")[piece] };
}

function followPointer({ source, from, carried }: Grip, down: PointerEvent): void {
  const listeners = new AbortController();
  const options = { signal: listeners.signal };

  function carry(event: PointerEvent): void {
    carried.style.translate = `${event.x - down.x}px ${event.y - down.y}px`;
    carried.classList.add("held");
  }

  function release(): void {
    listeners.abort();
    carried.style.translate = "";
    carried.classList.remove("held");
  }

  function drop(event: PointerEvent): void {
    release();
    const target = document
      .elementsFromPoint(event.x, event.y)
      .find((element): element is HTMLButtonElement => element.matches("#board button"));
    if (target === source || Math.hypot(event.x - down.x, event.y - down.y) <= SHORTEST_DRAG) return;
    htmx.ajax("POST", "/editor", { source: required("#bench"), values: { from, cell: target?.value ?? "" } });
  }

  addEventListener("pointermove", carry, options);
  addEventListener("pointerup", drop, options);
  addEventListener("pointercancel", release, options);
}
