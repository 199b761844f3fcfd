import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

// A load generator on bare sockets: fetch would cost more than the server that it is measuring.

/** One kept-alive connection, with one request on it at a time. */
export class Connection {
  constructor(origin) {
    const { hostname, port } = new URL(origin);
    let received = "";
    this.socket = connect(+port, hostname).setNoDelay().setEncoding("latin1");
    this.socket.on("data", (text) => {
      received += text;
      const headEnd = received.indexOf("\r\n\r\n");
      const length = +(/content-length: (\d+)/i.exec(received)?.[1] ?? 0);
      if (headEnd < 0 || received.length < headEnd + 4 + length) return;
      const status = +received.slice(9, 12);
      received = "";
      this.answer(status);
    });
    this.socket.on("error", () => {}).on("close", () => this.answer?.(0));
  }

  /** Gives the reply's status, or 0 if the connection was lost. */
  send(request) {
    if (this.socket.destroyed) return Promise.resolve(0);
    return new Promise((resolve) => {
      this.answer = resolve;
      this.socket.write(request);
    });
  }
}

/** What the script on a page would send. */
export function rawPost({ visitor, address }, body) {
  return [
    `POST ${address} HTTP/1.1`,
    `host: ${visitor.origin.slice("http://".length)}`,
    `origin: ${visitor.origin}`,
    `cookie: player=${visitor.cookies.get("player")}`,
    "hx-request: true",
    "huarongdao-panels: none",
    "accept-encoding: gzip, deflate",
    "accept-language: zh-CN,zh;q=0.9",
    "content-type: application/x-www-form-urlencoded",
    `content-length: ${body.length}`,
    "",
    body,
  ].join("\r\n");
}

/** Two soldiers going down and up again: every step is a new move, and the game never ends. */
export const CYCLE = ["b4D", "c4D", "b5U", "c5U"];

/** Players with a game of `steps` steps under way, each able to write the request that the script would send next. */
export async function seatPlayers(server, count, steps = 48) {
  const players = [];
  for (let i = 0; i < count; i++) {
    const visitor = server.visitor();
    const page = await (await visitor.get("/klotski/heng-dao-li-ma")).type(`${CYCLE.join(" ")} `.repeat(steps / 4));
    const player = {
      origin: server.origin,
      visitor,
      address: page.address,
      /** Moves acknowledged since the game was set up. */
      made: 0,
      request: () => rawPost(page, `rev=${player.made + 1}&move=${CYCLE[player.made % 4]}`),
    };
    players.push(player);
  }
  return players;
}

/** Has each player send requests, `everyMs` apart or flat out, until a promise settles. */
export async function drive(players, { everyMs = 0, until }) {
  const latencies = [];
  let errors = 0;
  let running = true;
  const began = performance.now();
  const stop = () => {
    running = false;
  };
  until.then(stop, stop);
  await Promise.all(
    players.map(async (player, i) => {
      const connection = new Connection(player.origin);
      for (let due = began + (everyMs * i) / players.length; running; due += everyMs) {
        if (everyMs) await sleep(Math.max(due - performance.now(), 0));
        const sent = performance.now();
        const status = await connection.send(player.request());
        latencies.push(performance.now() - sent);
        if (status === 200) player.made++;
        else errors++;
        if (!status) break;
      }
      connection.socket.destroy();
    }),
  );
  return { latencies, errors, perSecond: (1000 * (latencies.length - errors)) / (performance.now() - began) };
}
