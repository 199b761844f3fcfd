import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MOST_PUPILS } from "../../src/classroom/class.ts";
import { LONGEST_ADDRESS } from "../../src/web/middleware/request-limits.ts";
import { BODY_SECONDS, LARGEST_BODY } from "../../src/web/request-body.ts";
import { filledIn } from "../support/reviews.ts";
import { createSite, ORIGIN } from "../support/site.ts";

const LEVEL = "/klotski/heng-dao-li-ma";

test("a game takes 20,000 steps, and says so at the next", async () => {
  const full = await (await createSite().visitor().get(LEVEL)).type("b4D c4D b5U c5U ".repeat(5000));
  const over = await full.type("b4D");
  expect([full.game.steps, over.status, over.game.steps]).toEqual([20_000, 422, 20_000]);
  expect((await filledIn(await (await over.type("undo")).type("review"))).all(".plot circle")).toHaveLength(40);
});

test("a body or an address that is too long gets a 4xx", async () => {
  const page = await createSite().visitor().get(LEVEL);
  expect((await page.type("x".repeat(LARGEST_BODY))).status).toBe(413);
  expect((await page.type("x", { "content-length": `${LARGEST_BODY + 1}` })).status).toBe(413);
  expect((await page.visitor.get(`/play?board=${"S".repeat(LONGEST_ADDRESS)}`)).status).toBe(414);
});

test("a class's pupils are limited", async () => {
  const site = createSite();
  const code = (await (await site.visitor().get("/classes/new")).submit("#puzzles", { puzzles: "opening-1" })).text(
    "[data-class-code]",
  );
  const join = async (name) => (await (await site.visitor().get("/join")).submit("#code", { code, name })).status;
  for (let i = 0; i < MOST_PUPILS; i++) expect(await join(`pupil ${i}`)).toBe(200);
  expect(await join("one more")).toBe(409);
});

test("20 requests a second never meet the rate limit, and a flood is told when to come back", async () => {
  const site = createSite();
  const me = site.visitor();
  const ask = () => me.get("/panels/keys/open");
  for (let i = 0; i < 2000; i++, site.time.now += 50) expect((await ask()).status).toBe(204);
  for (let i = 0; i < 1500; i++) await ask();
  const refused = await ask();
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "1"]);
  expect((await site.visitor().get("/")).status).toBe(200);
});

test.each([
  [false, "http://school.test"],
  [true, "https://puzzles.test"],
])("with TRUST_PROXY %s, links start %s", async (trustProxy, origin) => {
  const page = await createSite({ trustProxy })
    .visitor({ "x-forwarded-host": "puzzles.test", "x-forwarded-proto": "https" })
    .get(LEVEL);
  expect(page.find("#share-link").getAttribute("value").split("/play")[0]).toBe(origin);
  expect(/Secure/.test(page.headers.get("set-cookie"))).toBe(trustProxy);
});

test("the log has a line a request, and no secret, code or name", async () => {
  const lines = [];
  const site = createSite({ log: (line) => lines.push(line) });
  const teacher = await (await site.visitor().get("/classes/new")).submit("#puzzles", { puzzles: "opening-1" });
  await (await site.visitor().get("/join?name=Ann")).submit("#code", {
    code: teacher.text("[data-class-code]"),
    name: "Ann",
  });
  await site.visitor().get(`${teacher.address}/nowhere`);
  expect(lines.map((line) => line.replace(/^\S+ | [\d.]+ms$/g, ""))).toEqual([
    "GET /classes/new 200",
    "POST /classes/new 303",
    "GET /teacher/:secret 200",
    "GET /join 200",
    "POST /join 303",
    "GET /classes/:code 200",
    "GET /* 404",
  ]);
});

test("bodies on their way have a deadline, and do not hold up moves", async () => {
  const site = createSite();
  const page = await (await site.visitor().get(LEVEL)).type("b4D");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const statuses = [];
  for (let i = 0; i < 10; i++) {
    const body = new ReadableStream({ start: (stream) => stream.enqueue(new Uint8Array(250_000)) });
    const headers = i % 2 ? { "content-length": "250001" } : {};
    site
      .send(new Request(ORIGIN + LEVEL, { method: "POST", body, headers }))
      .then(({ status }) => statuses.push(status));
  }
  expect((await page.type("c4D")).game.moves).toBe(2);
  await vi.advanceTimersByTimeAsync(BODY_SECONDS * 1000 - 1);
  expect(statuses).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  expect(statuses).toEqual(Array(10).fill(408));
  expect((await (await page.reload()).type("b5U b4D ".repeat(2000))).status).toBe(200);
});

test("a long query or host name does not break the page of QR codes", async () => {
  const site = createSite();
  const { address, visitor } = await (await site.visitor().get(LEVEL)).type("b4D");
  const page = await visitor.get(`${address}/share?from=${"a".repeat(4000)}`);
  expect([page.status, page.find("#live-link").getAttribute("value")]).toEqual([200, `${ORIGIN}${address}?sender=en`]);
  expect((await visitor.get(`http://${"a.".repeat(1600)}test${address}/share`)).status).toBe(200);
});

describe("one address", () => {
  test("cannot fill the disk with copies of a long game, whatever its cookies", async () => {
    const site = createSite();
    const long = await (await site.visitor().get(LEVEL)).type("b4D c4D b5U c5U ".repeat(4750));
    const copy = (i) =>
      site.visitor({ cookie: "player=x" }).post(`${long.address}/copy`, { key: i }, { "hx-request": "true" });
    const statuses = [];
    for (let i = 0; i < 100; i++) statuses.push((await copy(i)).status);
    const copies = statuses.filter((status) => status === 200).length;
    expect([copies > 10, copies < 70, statuses.at(-1)]).toEqual([true, true, 429]);
  });

  test("has room for a school of 1,000 to begin games at once, but not for endless new players", async () => {
    const site = createSite();
    const begin = (i) =>
      site.visitor({ cookie: "player=x" }).post(LEVEL, { rev: 0, key: i, move: "b4D" }, { "hx-request": "true" });
    const statuses = [];
    for (let i = 0; i < 1501; i++) statuses.push((await begin(i)).status);
    expect([new Set(statuses.slice(0, 1500)), statuses[1500]]).toEqual([new Set([200]), 429]);
  });
});
