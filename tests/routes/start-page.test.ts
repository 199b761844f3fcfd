import { describe, expect, test } from "vitest";
import { watchNetwork } from "../../src/server/network.ts";
import { createLaptop, LOCAL } from "../support/laptop.ts";
import { createSite, Visitor } from "../support/site.ts";

const makeClass = async (teacher) =>
  await (await teacher.get("/classes/new")).submit("#puzzles", { puzzles: "opening-1", title: "3B" });

describe("who gets the start page", () => {
  test("the browser that the start file opened does, and its address holds no key", async () => {
    const page = await createLaptop().start();
    expect([page.status, page.address, page.text("main .primary")]).toEqual([200, "/start", "Make a class"]);
    expect(page.html).not.toContain(page.visitor.cookies.get("start"));
  });

  /** The statuses of the page, a backup and a recovery, for a visitor who has first tried `link`. */
  async function tries(laptop, visitor, link) {
    const made = await makeClass((await laptop.start()).visitor);
    await visitor.get("/");
    const statuses = [
      (await visitor.get(link)).status,
      (await visitor.post("/start/backup", {})).status,
      (await visitor.post("/start/recover", { recover: made.text("[data-class-code]") })).status,
    ];
    expect((await made.reload()).status).toBe(200);
    return statuses;
  }

  test.each([
    ["another device that claims to ask for localhost", "192.0.2.50", LOCAL, {}],
    ["a page whose name was pointed at this computer", "127.0.0.1", "http://elsewhere.test:8000", {}],
    ["a proxy's visitor", "127.0.0.1", LOCAL, { "x-forwarded-for": "192.0.2.50" }],
    ["a standard proxy's visitor", "127.0.0.1", LOCAL, { forwarded: "for=192.0.2.50" }],
    ["a device that claims a trusted proxy", "192.0.2.50", LOCAL, { "x-forwarded-for": "127.0.0.1" }],
  ])("%s does not, even with the key", async (_, address, origin, headers) => {
    const laptop = createLaptop({ trustProxy: true });
    const visitor = laptop.device(address, origin, headers);
    visitor.cookies.set("start", laptop.link.split("/").at(-1));
    expect(await tries(laptop, visitor, laptop.link)).toEqual([404, 404, 404]);
  });

  test("nor does the visitor of a proxy that leaves no trace, whatever it can read", async () => {
    const laptop = createLaptop();
    const visitor = laptop.device("127.0.0.1", LOCAL);
    const mark = (await visitor.get("/start/running")).html;
    visitor.cookies.set("start", mark);
    expect(await tries(laptop, visitor, `/start/${mark}`)).toEqual([403, 403, 403]);
    expect((await visitor.get("/start")).text()).toContain("double-click the start file again");
  });

  test.each([{ origin: "http://elsewhere.test" }, { origin: "http://127.0.0.1:9" }, { "sec-fetch-site": "same-site" }])(
    "a form from another site in the teacher's browser is refused: %j",
    async (headers) => {
      const { visitor } = await createLaptop().start();
      expect((await visitor.post("/start/backup", {}, headers)).status).toBe(403);
      expect((await visitor.post("/start/backup", {})).status).toBe(200);
    },
  );

  test("an ordinary server has none", async () => {
    const laptop = createLaptop({ laptop: undefined });
    expect((await laptop.start()).status).toBe(404);
    expect((await laptop.device("127.0.0.1", LOCAL).get("/start")).status).toBe(404);
  });
});

test("a class made here opens by its own link, and in another browser by a new one", async () => {
  const laptop = createLaptop();
  const start = await laptop.start();
  const made = await makeClass(start.visitor);
  expect((await (await start.reload()).follow("Open 3B")).address).toBe(made.address);

  const other = await laptop.start();
  const recovered = await other.submit("[name=recover]");
  expect(recovered.text("[data-class-code]")).toBe(made.text("[data-class-code]"));
  expect((await made.reload()).status).toBe(404);
  expect((await other.submit("[name=recover]")).address).toBe(recovered.address);
  expect((await (await other.reload()).follow("Open 3B")).status).toBe(200);
  expect((await other.submit("[name=recover]", { recover: "\0" })).status).toBe(404);
});

test("a class made on another device is not remembered there unasked", async () => {
  const visitor = createLaptop().device("192.0.2.50");
  await makeClass(visitor);
  expect(visitor.cookies.has("classes")).toBe(false);
});

test("it counts other devices, and its address follows the laptop to another network", async () => {
  const laptop = createLaptop();
  const start = await laptop.start();
  const seen = async () => {
    const page = await start.reload();
    return [
      page.text("#reach .address"),
      page.find("#reach").getAttribute("data-devices"),
      /firewall/.test(page.text()),
    ];
  };
  await laptop.device("192.0.2.7").get("/");
  expect(await seen()).toEqual(["http://192.0.2.7:8000/join", "0", true]);
  for (const address of ["192.0.2.50", "::ffff:192.0.2.50", "192.0.2.51"]) await laptop.device(address).get("/join");
  expect(await seen()).toEqual(["http://192.0.2.7:8000/join", "2", false]);
  laptop.moveTo("198.51.100.4");
  expect(await seen()).toEqual(["http://198.51.100.4:8000/join", "0", true]);
  laptop.moveTo();
  expect((await start.reload()).text("#reach")).toContain("Connect it to the room’s Wi-Fi");
});

test("of several addresses, it shows the one that a device has reached", async () => {
  const laptop = createLaptop();
  laptop.moveTo("192.168.56.1", "192.0.2.7", "198.51.100.4");
  const start = await laptop.start();
  expect(start.text("#reach .address")).toContain("192.0.2.7");
  expect(start.text("#reach ul")).toContain("http://198.51.100.4:8000/join");
  await laptop.device("198.51.100.50", "http://198.51.100.4:8000").get("/join");
  expect((await start.reload()).text("#reach .address")).toContain("198.51.100.4");
});

describe("the projector and the cards", () => {
  async function handouts(teacher) {
    const made = await makeClass(teacher);
    await teacher.post(`${made.address}/roster`, { roster: "Ann" });
    const paths = [`/classes/${made.text("[data-class-code]")}/projector`, `${made.address}/cards`];
    return await Promise.all(paths.map((path) => teacher.get(path)));
  }

  test("warn instead of giving a loopback address", async () => {
    const site = createSite({ network: watchNetwork("127.0.0.1", 8000) });
    for (const page of await handouts(new Visitor(site.send, {}, LOCAL))) {
      expect(page.text("[data-unreachable]")).toContain("npm run class");
      expect([page.text().includes("127.0.0.1"), page.all(".qr").length, page.all(".code").length]).toEqual([
        false,
        0,
        1,
      ]);
    }
  });

  test("give a laptop's address on the network, and promise only the room", async () => {
    const pages = await handouts((await createLaptop().start()).visitor);
    for (const page of pages) {
      expect(page.text()).toContain("http://192.0.2.7:8000/");
      expect([page.all("[data-unreachable]").length, page.all(".qr").length]).toEqual([0, 1]);
    }
    expect(pages[1].text()).toContain("not at home");
  });
});
