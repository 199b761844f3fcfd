import { watchNetwork } from "../../src/server/network.ts";
import { startKey } from "../../src/web/at-computer.ts";
import { createSite, Visitor } from "./site.ts";

export const LOCAL = "http://127.0.0.1:8000";

/** The site as `npm run class` serves it, on a network that only the test changes. */
export function createLaptop(overrides = {}) {
  let addresses = ["192.0.2.7"];
  const adapter = (address) => ({ address, family: "IPv4", internal: address === "127.0.0.1" });
  const interfaces = () => ({ "Wi-Fi": ["127.0.0.1", ...addresses].map(adapter) });
  const site = createSite({
    network: watchNetwork("0.0.0.0", 8000, interfaces, () => site.time.now),
    laptop: { dataDir: "/home/lin/Huarongdao data", address: "127.0.0.1", backup: () => new Uint8Array() },
    ...overrides,
  });
  const device = (address, origin = "http://192.0.2.7:8000", headers = {}) =>
    new Visitor((request) => site.app.fetch(request, { address: () => address }), headers, origin);
  const link = `/start/${startKey(site.signer)}`;
  return {
    ...site,
    link,
    device,
    /** The start page, in a new browser on the laptop. */
    start: () => device("127.0.0.1", LOCAL).get(link),
    moveTo(...next) {
      addresses = next;
      site.time.now += 60_000;
    },
  };
}
