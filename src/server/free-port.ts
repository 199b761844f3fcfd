import { createServer } from "node:net";
import { ownAddress } from "./addresses.ts";

const PORTS_TRIED = 20;
const LAST_PORT = 65535;

/** The first free port from `usual` on, so that the address is the same from day to day. Failing that, 0 for any. */
export async function freePort(host: string, usual: number): Promise<number> {
  for (let port = usual; port < usual + PORTS_TRIED && port <= LAST_PORT; port++) {
    // Windows and macOS let us listen on every address while another program keeps the loopback one.
    if ((await canListen(ownAddress(host), port)) && (await canListen(host, port))) return port;
  }
  return 0;
}

function canListen(host: string, port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const server = createServer().once("error", () => resolve(false));
    server.listen(port, host, () => server.close(() => resolve(true)));
  });
}
