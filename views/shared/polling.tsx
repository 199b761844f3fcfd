import { FlagSwitch } from "./flag-switch.tsx";
import type { Markup, Visit } from "./visit.ts";

/** The stamp of a page that is only waiting for the solver. */
export const PENDING = "pending";

interface PollProps {
  address: string;
  /** The selector of the part to keep up to date. The poll goes inside it, so that a reply can end the polling. */
  target: string;
  /** Names what the part now shows. The server answers 204 while that is current. */
  stamp: string;
}

/** Polls up to once a second (see client/shared/poll-pace.ts), and gives way to any other request for the same part. */
export function Poll({ address, target, stamp }: PollProps): Markup {
  return (
    <div
      id="poll"
      hidden
      hx-get={address}
      hx-trigger="every 1s"
      hx-headers={JSON.stringify({ "Huarongdao-Seen": stamp })}
      hx-target={target}
      hx-sync={`${target}:abort`}
    />
  );
}

/** For a page that follows someone else: a pause switch with script, and a refresh link without. */
export function Updates({ visit }: { visit: Visit }): Markup {
  return (
    <div class="updates">
      <div class="with-script">
        <FlagSwitch visit={visit} flag="paused">
          {visit.t.play.pauseUpdates}
        </FlagSwitch>
      </div>
      <a class="button without-script" href={visit.address}>
        {visit.t.coach.refresh}
      </a>
    </div>
  );
}
