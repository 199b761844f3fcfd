import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { cleanUp, FROM_BUNDLE, FROM_SOURCE, startServer, temporaryFolder } from "../support/processes.ts";

afterAll(cleanUp);

test.each([
  [{ PORT: "eighty" }, "PORT must be a number"],
  [{ PUBLIC_URL: "school.test" }, "PUBLIC_URL must be an origin"],
  [{ TRUST_PROXY: "maybe" }, "TRUST_PROXY must be on or off"],
  [{ TIME_ZONE: "Mars/Olympus" }, "TIME_ZONE must name a time zone"],
  [{ TIME_ZONE: "CST" }, "Try Asia/Shanghai"],
  [{ TIME_ZONE: "bst" }, "can mean several"],
  [{ DATA_DIR: "/dev/null/data" }, "set DATA_DIR to a writable folder"],
  [{ DENO_DEPLOY: "true" }, "attach a PostgreSQL database"],
  [{ DATABASE_URL: "postgres://127.0.0.1/none" }, "COOKIE_SECRET must be set"],
])("%j is refused in one sentence", async (env, sentence) => {
  const { status, output } = await startServer(env);
  expect([status, output.trim().split("\n")]).toEqual([1, [expect.stringContaining(sentence)]]);
});

test("a busy port is one sentence, and SIGTERM finishes the request in hand", async () => {
  const server = await startServer({}, { command: FROM_SOURCE });
  const { port } = new URL(server.origin);
  expect(await startServer({ PORT: port })).toMatchObject({
    status: 1,
    output: expect.stringMatching(/^Port \d+ is already in use.*\n$/),
  });

  const socket = connect(+port, "127.0.0.1");
  socket.write("POST /join HTTP/1.1\r\nhost: localhost\r\ncontent-length: 6\r\n\r\ncod");
  await server.visitor().get("/healthz");
  const stopped = server.stop("SIGTERM");
  await sleep(300);
  socket.write("e=1");
  expect(String((await once(socket, "data"))[0])).toMatch(/^HTTP\/1.1 403/);
  socket.destroy();
  expect(await stopped).toBe(0);
  expect(server.output).toMatch(/POST \/join 403/);
});

test("a backup of a live database restores its games, undo history included", async () => {
  const [live, restored] = [temporaryFolder(), temporaryFolder()];
  const server = await startServer({ DATA_DIR: live });
  const page = await (await (await server.visitor().get("/klotski/heng-dao-li-ma")).type("b4D c4D")).type("undo");
  const command = [...FROM_BUNDLE, "backup", join(restored, "huarongdao.sqlite")];
  expect((await startServer({ DATA_DIR: live }, { command })).status).toBe(0);
  expect((await startServer({ DATA_DIR: live }, { command })).output).toContain("already exists");

  copyFileSync(join(live, "cookie-secret"), join(restored, "cookie-secret"));
  const visitor = (await startServer({ DATA_DIR: restored })).visitor();
  visitor.cookies = page.visitor.cookies;
  expect((await (await visitor.get(page.address)).type("redo")).game.moves).toBe(2);
});

test("stopping npm stops the server", async () => {
  const server = await startServer({}, { command: ["npm", "run", "-s", "cli"] });
  await server.stop("SIGTERM");
  await expect
    .poll(() =>
      server
        .visitor()
        .get("/healthz")
        .then(
          () => "up",
          () => "down",
        ),
    )
    .toBe("down");
});
