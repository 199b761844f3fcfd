import { once } from "node:events";
import { connect, createServer } from "node:net";

const READY_FOR_QUERY = "Z\0\0\0\x05";

/** Stands between the app and the tests' own PostgreSQL: it delays replies, counts them, and can go silent. */
export async function farAway(databaseUrl, delayMs = 0) {
  const target = new URL(databaseUrl);
  const links = new Set();
  const server = createServer((app) => {
    const database = connect(+target.port || 5432, target.hostname).setNoDelay();
    const link = { silent: false, sockets: [app.setNoDelay(), database] };
    links.add(link);
    app.on("data", (bytes) => link.silent || database.write(bytes));
    database.on("data", (bytes) => {
      if (link.silent) return;
      // A reply that does not end with this is a description, which the driver waits for too.
      if (!bytes.subarray(-6).includes(READY_FOR_QUERY)) far.partReplies++;
      far.replies += bytes.toString("latin1").split(READY_FOR_QUERY).length - 1;
      if (delayMs) setTimeout(() => app.write(bytes), delayMs);
      else app.write(bytes);
    });
    const end = () => link.silent || (links.delete(link) && link.sockets.map((socket) => socket.destroy()));
    for (const socket of link.sockets) socket.on("error", end).on("close", end);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const far = {
    url: Object.assign(new URL(target), { port: server.address().port, search: "sslmode=disable" }).href,
    replies: 0,
    partReplies: 0,
    connections: () => links.size,
    /** The connections that are open now answer no more, as when a router forgets them. New ones work. */
    silence() {
      for (const link of links) link.silent = true;
    },
    close() {
      server.close();
      for (const link of links) for (const socket of link.sockets) socket.destroy();
    },
  };
  return far;
}

/** A port on loopback that nothing is listening on. */
export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
