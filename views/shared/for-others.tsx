import type { Child } from "hono/jsx";
import { isLoopback, type Markup, type Visit } from "./visit.ts";

/** Says so if no other device could open this site's address. A page that hands the address out has one of these. */
export function AddressWarning({ visit: { t, origin, laptop } }: { visit: Visit }): Markup | null {
  if (!isLoopback(origin)) return null;
  return (
    <p class="problem" data-unreachable="">
      {laptop ? t.laptop.noNetwork : t.laptop.onlyHere}
    </p>
  );
}

/** Holds an address or a QR code that is meant for other devices, and leaves it out if they could not open it. */
export function ForOthers({ visit, children }: { visit: Visit; children: Child }): Markup | null {
  // biome-ignore lint/complexity/noUselessFragments: a component must give markup, and a child may be text.
  return isLoopback(visit.origin) ? null : <>{children}</>;
}
