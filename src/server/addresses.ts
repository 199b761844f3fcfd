import { networkInterfaces } from "node:os";

type Interfaces = ReturnType<typeof networkInterfaces>;

const VIRTUAL_NAME = /docker|^br-|veth|virbr|vmnet|vmware|vbox|virtual|wsl|tun|tailscale/i;
/** Windows gives the adapters of VirtualBox and of some VPNs ordinary names, but these addresses give them away. */
const VIRTUAL_ADDRESS = /^(192\.168\.56\.1$|198\.1[89]\.)/;

/** Where other computers can reach a server that listens on every interface, likeliest first; else none. */
export function lanOrigins(host: string, port: number, interfaces: Interfaces = networkInterfaces()): string[] {
  if (host !== "0.0.0.0" && host !== "::") return [];
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ ...each, name })))
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .sort((a, b) => Number(isVirtual(a)) - Number(isVirtual(b)))
    .map(({ address }) => `http://${address}:${port}`);
}

function isVirtual({ name, address }: { name: string; address: string }): boolean {
  return VIRTUAL_NAME.test(name) || VIRTUAL_ADDRESS.test(address);
}

/** How this computer itself reaches a server that listens on `host`. */
export function ownAddress(host: string): string {
  return { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
}

export function ownOrigin(host: string, port: number): string {
  const address = ownAddress(host);
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}`;
}

/** A server that listens on IPv6 too sees an IPv4 visitor as "::ffff:192.0.2.7". */
export function plainAddress(address: string): string {
  return address.replace(/^::ffff:/, "");
}
