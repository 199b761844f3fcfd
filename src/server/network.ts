import { networkInterfaces } from "node:os";
import { lanOrigins, plainAddress } from "./addresses.ts";

/** This computer's place on the room's network, which changes when it is carried to another. */
export interface Network {
  /** Where other computers can reach us now. Addresses that devices have got through to come first. */
  origins(): string[];
  /** Notes that the device at `address` has asked for a page at `origin`. */
  noteVisit(address: string, origin: string): void;
  /** How many other devices have got through since this computer joined its present network. */
  devices(): number;
}

/** Listing the adapters takes Windows some milliseconds, which is too long to spend on every request. */
const READ_EVERY_MS = 2000;
const MOST_DEVICES = 1000;

export function watchNetwork(
  host: string,
  port: number,
  readInterfaces: typeof networkInterfaces = networkInterfaces,
  clock: () => number = Date.now,
): Network {
  let reading = { at: Number.NEGATIVE_INFINITY, origins: [] as string[], own: [] as string[] };
  /** The origin that each device first asked for, by the device's address. */
  const visitors = new Map<string, string>();

  function read(): typeof reading {
    if (Math.abs(clock() - reading.at) < READ_EVERY_MS) return reading;
    const interfaces = readInterfaces();
    const origins = lanOrigins(host, port, interfaces);
    if (reading.origins.some((origin) => !origins.includes(origin))) visitors.clear();
    const own = Object.values(interfaces).flatMap((addresses = []) => addresses.map(({ address }) => address));
    reading = { at: clock(), origins, own };
    return reading;
  }

  return {
    origins() {
      const { origins } = read();
      const reached = new Set(visitors.values());
      return origins.toSorted((a, b) => Number(reached.has(b)) - Number(reached.has(a)));
    },
    noteVisit(address, origin) {
      const device = plainAddress(address);
      if (visitors.has(device) || visitors.size >= MOST_DEVICES) return;
      if (!read().own.includes(device)) visitors.set(device, origin);
    },
    devices() {
      read();
      return visitors.size;
    },
  };
}
