import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { SetupError } from "./config.ts";

export type Handler = (request: Request, peer: { address(): string }) => Response | Promise<Response>;

export interface Listener {
  port: number;
  runtime: string;
  /** Stops accepting, and resolves once the requests in hand are answered. */
  close(): Promise<void>;
}

/** The little of Deno that we use; its own types cannot be loaded beside Node's. */
interface DenoRuntime {
  version: { deno: string };
  serve(
    options: { port: number; hostname: string; onListen(): void },
    handler: (request: Request, info: { remoteAddr: { hostname: string } }) => Response | Promise<Response>,
  ): { addr: { port: number }; shutdown(): Promise<void> };
}

export async function listen(handle: Handler, port: number, host: string): Promise<Listener> {
  const { Deno } = globalThis as { Deno?: DenoRuntime };
  try {
    return Deno ? onDeno(Deno, handle, port, host) : await onNode(handle, port, host);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new SetupError(`Port ${port} is already in use: choose another with --port or PORT.`);
    throw new SetupError(`Cannot listen on host ${host}, port ${port} (${message}): check HOST and PORT.`);
  }
}

function onDeno(deno: DenoRuntime, handle: Handler, port: number, hostname: string): Listener {
  const inHand = new Set<Response | Promise<Response>>();
  const server = deno.serve({ port, hostname, onListen() {} }, async (request, info) => {
    const reply = handle(request, { address: () => info.remoteAddr.hostname });
    inHand.add(reply);
    try {
      return await reply;
    } finally {
      inHand.delete(reply);
    }
  });
  return {
    port: server.addr.port,
    runtime: `Deno ${deno.version.deno}`,
    async close() {
      // Deno's shutdown cuts off a form that is still arriving.
      await Promise.allSettled([...inHand]);
      await server.shutdown();
    },
  };
}

async function onNode(handle: Handler, port: number, host: string): Promise<Listener> {
  const { createAdaptorServer } = await import("@hono/node-server");
  const server = createAdaptorServer({
    fetch: (request, { incoming }) => handle(request, { address: () => incoming.socket.remoteAddress ?? "" }),
  }) as Server;
  await new Promise<void>((resolve, reject) => server.once("error", reject).listen(port, host, resolve));
  return {
    port: (server.address() as AddressInfo).port,
    runtime: `Node ${process.versions.node}`,
    close: () =>
      new Promise((resolve) => {
        // A kept-alive connection only becomes idle once its request in hand is answered.
        const sweep = setInterval(() => server.closeIdleConnections(), 50);
        server.close(() => resolve(clearInterval(sweep)));
      }),
  };
}
