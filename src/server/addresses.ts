import { networkInterfaces } from "node:os";

/** Where other computers can reach a server that listens on every interface, likeliest first; else none. */
export function lanOrigins(
  host: string,
  port: number,
  interfaces: ReturnType<typeof networkInterfaces> = networkInterfaces(),
): string[] {
  if (host !== "0.0.0.0" && host !== "::") return [];
  const isVirtual = (name: string) => Number(/docker|^br-|veth|virbr|vmnet|vbox|virtual|wsl|tun|tailscale/i.test(name));
  return Object.entries(interfaces)
    .sort(([a], [b]) => isVirtual(a) - isVirtual(b))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .map(({ address }) => `http://${address}:${port}`);
}
