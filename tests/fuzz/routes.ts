import { isDeepStrictEqual } from "node:util";
import { seeded } from "../../src/puzzles/random.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { allRows } from "../support/rows.ts";
import { ORIGIN } from "../support/site.ts";
import { checkInvariants } from "./invariants.ts";
import { mutations } from "./mutations.ts";
import { requestMaker, routeNames, routeOf } from "./requests.ts";
import { makeWorld } from "./world.ts";

const HANG_MS = 60_000;
/** The world is made anew this often, since the fuzzer wins games and deletes classes. */
const CASES_A_WORLD = 1000;
/** After the cases that were asked for, at most this many more are aimed at the routes that have not yet succeeded. */
const MOST_AIMED_CASES = 3000;
/** Aimed cases get a new world more often, since an earlier case may have used up the state that a route needs. */
const AIMED_CASES_A_WORLD = 150;
/** These routes succeed without giving a page or changing a row, so their status alone is judged. */
const ONLY_REDIRECT = /^GET \/(panels\/|next\/|learn\/:lesson$|teacher\/:secret\/weeks\/)/;
const WRITE_NO_ROW = /^POST \/(editor|settings|end|classes\/new\/forget|.*\/(remember|cards|leave|practice))$/;

/**
 * Sends sound and corrupted requests to every route that the app has, and throws at the first broken invariant.
 * It also throws if a route never succeeds, which means a page for a GET and a changed row for a POST. Codes and ids are
 * not seeded, so chance alone may miss a route: the run goes on past `cases` until none is missed.
 * Gives the number of cases sent, the replies by status, and the successes by route.
 */
export async function fuzzRoutes(cases, seed, database = openSqlite(":memory:")) {
  const dice = mutations(seeded(seed));
  const statuses = {};
  let successes;
  let world;
  let maker;
  let before;
  let redirected;
  const missed = () => Object.keys(successes).filter((route) => !successes[route]);
  let i = 0;
  for (; i < cases || missed().length; i++) {
    if (i === cases + MOST_AIMED_CASES)
      throw new Error(`Never succeeded: ${missed().join(", ")}. Add the page or the state to tests/fuzz/world.ts.`);
    const aiming = i >= cases;
    if (aiming ? (i - cases) % AIMED_CASES_A_WORLD === 0 : i % CASES_A_WORLD === 0) {
      world = await makeWorld(database);
      [maker, before, redirected] = [requestMaker(world, dice), world.rows, undefined];
      successes ??= Object.fromEntries(routeNames(world.site.app).map((route) => [route, 0]));
    }
    const { site } = world;
    const late = !aiming && i % CASES_A_WORLD > CASES_A_WORLD * 0.75;
    site.time.now += timePassing(late, dice);
    const request = redirected ?? (aiming ? maker.aimAt(missed()) : maker.next({ sparing: !late }));
    const { url, ...init } = toFetch(request);
    const { method } = init;
    try {
      const response = await withinTime(site.send(new Request(url, init)));
      const text = await response.text();
      const after = await allRows(database);
      checkInvariants(world, { method, url, response, text, before, after });

      const route = routeOf(site.app, method, url.pathname);
      const worked =
        method === "GET"
          ? response.ok || ONLY_REDIRECT.test(route)
          : WRITE_NO_ROW.test(route) || !isDeepStrictEqual(after, before);
      if (route && worked && response.status < 400) successes[route]++;
      statuses[response.status] = (statuses[response.status] ?? 0) + 1;
      before = after;

      const cookies = cookiesAfter(request.cookies, response);
      const address = response.headers.get("location");
      redirected = address ? { method: "GET", address, fields: [], cookies, followed: true } : undefined;
      const isPage = response.ok && response.headers.get("content-type")?.startsWith("text/html");
      if (isPage && (request.followed || method === "POST" || dice.below(2)))
        maker.learn({ html: text, address: url.pathname + url.search }, cookies);
    } catch (cause) {
      throw new Error(`Seed ${seed}, case ${i}: ${JSON.stringify({ url, ...init }).slice(0, 2000)}`, { cause });
    }
  }
  return { sent: i, statuses, successes };
}

/** A countdown lasts for about a hundred cases. Late in a world, rounds run out and races expire. */
function timePassing(late, { below, pick }) {
  if (late && !below(100)) return pick([400_000, 400_000, 4_000_000, 31 * 86_400_000]);
  return below(60);
}

function toFetch({ method, address, fields, cookies, fragment, type, headers: extra, header = (text) => text }) {
  const url = new URL(ORIGIN + address);
  if (method === "GET") for (const [name, value] of fields) url.searchParams.append(name, value);
  const headers = {
    cookie: header([...cookies].map((pair) => pair.join("=")).join("; ")),
    origin: header(ORIGIN),
    "accept-language": header("en,zh-TW;q=0.5"),
    "content-type": header(type ?? "application/x-www-form-urlencoded"),
    ...extra,
    ...(fragment && { "hx-request": "true" }),
  };
  return { url, method, headers, body: method === "POST" ? new URLSearchParams(fields).toString() : undefined };
}

function cookiesAfter(cookies, response) {
  const set = response.headers.getSetCookie().map((cookie) => cookie.split(";")[0].split("="));
  return new Map([...cookies, ...set]);
}

function withinTime(work) {
  let timer;
  const hang = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error("No reply")), HANG_MS);
  });
  return Promise.race([work, hang]).finally(() => clearTimeout(timer));
}
