import type { Markup } from "../shared/visit.ts";
import type { PlayProps } from "./play-props.ts";

/** Tells the teacher's table which puzzle a pupil has opened. A GET cannot, since it writes nothing. */
export function OpenedBeacon({ visit: { seat, token }, view: { game, watching } }: PlayProps): Markup | null {
  if (!seat || !game.assignment || game.won || watching) return null;
  return (
    <div
      hidden
      hx-post={`/classes/${seat.class.code}/${game.assignment.slot + 1}/opened`}
      hx-vals={JSON.stringify({ token })}
      hx-trigger="load"
      hx-swap="none"
      data-silent=""
    />
  );
}
