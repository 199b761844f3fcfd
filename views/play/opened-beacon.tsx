import type { Markup } from "../shared/visit.ts";
import type { PlayProps } from "./play-props.ts";

/** Tells the server that the page has been opened, where the frame asks for that. */
export function OpenedBeacon({ visit: { token }, view: { frame } }: PlayProps): Markup | null {
  if (!frame.tellOpened) return null;
  return (
    <div
      hidden
      hx-post={frame.tellOpened}
      hx-vals={JSON.stringify({ token })}
      hx-trigger="load"
      hx-swap="none"
      data-silent=""
    />
  );
}
