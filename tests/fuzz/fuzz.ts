import assert from "node:assert/strict";
import { CATALOGUES, explain } from "../../src/i18n/languages.ts";
import { VOCABULARY } from "../../src/i18n/vocabulary.ts";
import { readCommand } from "../../src/play/commands/read-command.ts";
import { readMoves } from "../../src/puzzles/moves.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { readBoard } from "../../src/puzzles/reading/reader.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { HENG_DAO } from "../support/plain.ts";
import { createSite } from "../support/site.ts";
import { mutations } from "./mutations.ts";

const HANG_MS = 60_000;
/** The world is made anew this often, since the fuzzer wins games and deletes classes. */
const CASES_A_WORLD = 400;

/** Whatever a reader is given, it gives a value that reads back the same, or a problem that every language can say. */
export function fuzzReaders(cases, seed) {
  const { board, move, pick } = mutations(seeded(seed));
  const setups = [HENG_DAO, "4 1 3/7 2 6/0 5 8"].map(openBoard);
  let accepted = 0;
  for (let i = 0; i < cases; i++) {
    const [boardText, moveText, { puzzle, board: start }] = [board(), move(), pick(setups)];
    const context = `seed ${seed}, case ${i}: ${JSON.stringify([boardText, moveText])}`;
    const read = readBoard(boardText);
    for (const { problem } of [
      read,
      readMoves(puzzle, start, moveText),
      readCommand(puzzle, start, moveText, VOCABULARY),
    ]) {
      for (const t of problem ? Object.values(CATALOGUES) : [])
        assert.doesNotMatch(explain(t, problem), /undefined|\[object/, context);
    }
    if (!read.value) continue;
    accepted++;
    for (const form of ["writeBoard", "writeLinkBoard"]) {
      assert.deepEqual(readBoard(read.value.puzzle[form](read.value.board)).value?.board, read.value.board, context);
    }
  }
  return accepted;
}

async function makeWorld(overrides) {
  const log = [];
  const site = createSite({ limiter: undefined, log: (line) => log.push(line), ...overrides });
  const me = site.visitor();
  const teacher = await (await me.get("/classes/new")).submit("#puzzles", { puzzles: "heng-dao-li-ma" });
  const code = teacher.text("[data-class-code]");
  const home = await (await me.get("/join")).submit("#code", { code, name: "Ann" });
  const pages = [
    await home.follow("Blade"),
    await me.get("/klotski/heng-dao-li-ma"),
    await me.get("/play?board=4.1.3-7.2.6-0.5.8"),
  ];
  const ids = [];
  for (const page of pages) ids.push((await page.submit("#choices button")).address.split("/").at(-1));
  const pupil = home.find("[name=pupil]").getAttribute("value");
  return {
    site,
    log,
    ids,
    code,
    pupil,
    secret: teacher.address.split("/").at(-1),
    cookie: `player=${me.cookies.get("player")}`,
  };
}

/** Sends corrupted paths, queries, forms and cookies to every route that the app has. Gives a count by status. */
export async function fuzzRoutes(cases, seed, overrides = {}) {
  const { below, pick, mutate, board, move } = mutations(seeded(seed));
  const sometimes = (text) => (below(6) ? text : mutate(text));
  const statuses = {};
  let world;
  for (let i = 0; i < cases; i++) {
    if (i % CASES_A_WORLD === 0) world = await makeWorld(overrides);
    const { site, ids, code, pupil, secret, cookie, log } = world;
    const id = pick(ids);
    const before = await site.store.games.find(id);
    const cell = () => pick(["a1", "b4", "c4", "b5", "c3"]);
    const values = {
      id: () => id,
      code: () => code,
      secret: () => secret,
      slug: () => "opening-3",
      size: () => pick(["3x3", "2x4"]),
      chapter: () => "2",
      lesson: () => "first-tiles",
      date: () => "2026-01-01",
      kind: () => pick(["klotski", "numbers"]),
      number: () => "1",
      page: () => pick(["history", "share"]),
      panel: () => "keys",
      state: () => "open",
      file: () => "game.js",
      board,
      draft: board,
      puzzles: board,
      pick: board,
      level: board,
      moves: move,
      move,
      choice: move,
      command: move,
      do: move,
      title: move,
      name: move,
      cell,
      from: cell,
      picked: cell,
      shape: () => pick(["C", "H", "V", "S"]),
      width: () => "3",
      height: () => "2",
      at: () => "1",
      beat: () => "9",
      ms: () => "9000",
      sig: () => id,
      lang: () => "zh-Hant",
      new: () => "",
      flag: () => "music",
      back: () => "/guide",
      key: () => `${i}`,
      hints: () => "on",
      ranking: () => "on",
      byTime: () => "on",
      locked: () => "off",
      pupil: () => (below(20) ? id : pupil),
      release: () => id,
      remove: () => id,
    };
    const fields = (count) =>
      Array.from({ length: count }, () => pick(Object.keys(values))).map((name) => [name, sometimes(values[name]())]);

    // Half of the cases go to the move itself, where the most can go wrong.
    const routes = site.app.routes.filter(({ method, path }) => method !== "ALL" && !path.endsWith("*"));
    const { method, path } = below(2) ? pick(routes) : { method: "POST", path: "/games/:id" };
    const filled = path.replace(/:(\w+)(\{.*?\})?/g, (_, name) =>
      encodeURIComponent(sometimes(values[name]()).toWellFormed()),
    );
    const wanted = {
      "/play": "board",
      "/editor": pick(["board", "draft"]),
      "/classes/new": "puzzles",
      "/settings": "flag",
    }[path.replace(/^\/play\/.*/, "/play")];
    const main = wanted
      ? [[wanted, values[wanted]()]]
      : path === "/join"
        ? [
            ["code", sometimes(code)],
            ["name", move()],
          ]
        : [];
    const input = pick(["command", "move", "cell", "do"]);
    const form = [
      ["rev", sometimes(`${path.includes(":id") ? before?.rev : 0}`)],
      [input, sometimes(values[input]())],
      ...main,
      ...fields(below(4)),
    ];
    const header = (text) =>
      sometimes(text)
        .replace(/[^ -~]/g, "?")
        .trim();
    const headers = {
      cookie: header(`${cookie}; lang=en; hrd-keys=1`),
      origin: header("http://school.test"),
      "accept-language": header("zh-TW,en;q=0.5"),
      "content-type": header(below(30) ? "application/x-www-form-urlencoded" : "multipart/form-data; boundary=x"),
      ...(below(2) && { "hx-request": "true" }),
    };
    const url = `http://school.test${filled}?${new URLSearchParams([...main, ...fields(below(3))])}`;
    const body = method === "POST" ? new URLSearchParams(form).toString() : undefined;
    const context = `seed ${seed}, case ${i}: ${JSON.stringify({ method, url, body, headers }).slice(0, 1500)}`;

    let timer;
    const hang = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error(`Hung at ${context}`)), HANG_MS);
    });
    const response = await Promise.race([site.send(new Request(url, { method, headers, body })), hang]).finally(() =>
      clearTimeout(timer),
    );
    await response.arrayBuffer();
    assert.ok(response.status < 500, `${log.at(-1)} at ${context}`);
    assert.doesNotMatch(response.headers.get("location") ?? "/", /^(?!\/)|^\/[/\\]/, context);
    if (response.status >= 400 || method === "GET") assert.deepEqual(await site.store.games.find(id), before, context);
    statuses[response.status] = (statuses[response.status] ?? 0) + 1;
  }
  return statuses;
}
