import { findTargetHandler, isMiddleware } from "hono/utils/handler";
import { offeredRequests } from "./scrape.ts";
import { likelyValues } from "./values.ts";

const MOST_KEPT_A_KIND = 20;
const DESTRUCTIVE = / (delete|erase|leave|replace-code|remove|add|new-card|merge)$|^POST .*\/(end|leave|link) /;
/** Hono lists middleware among its routes. Middleware takes `next`, and is mounted for every method or on a wildcard. */
const isOwnRoute = ({ method, path, handler }) =>
  !(isMiddleware(findTargetHandler(handler)) && (method === "ALL" || path.endsWith("*")));
const nameOf = ({ method, path }) => `${method} ${path}`;

export const routeNames = (app) => [...new Set(app.routes.filter(isOwnRoute).map(nameOf))];

/** The name of the route that answers, if any does. */
export function routeOf(app, method, address) {
  const path = address.replace(/[?#].*/s, "");
  const [matches] = app.router.match(method, path);
  const own = matches.map(([[, route]]) => route).filter(isOwnRoute);
  // A route that answers only polls takes `next`, and passes other requests on.
  const answering = own.find(({ handler }) => !isMiddleware(findTargetHandler(handler))) ?? own[0];
  return answering && nameOf(answering);
}

/** Makes requests for every route of a world: some that its pages offered, and some from the route's pattern alone. */
export function requestMaker(world, dice) {
  const { below, pick, mutate } = dice;
  const { site, own, others } = world;
  const values = likelyValues(world, dice);
  const routes = routeNames(site.app);
  const offers = new Map();
  const browsers = own.pages.map(({ visitor }) => visitor.cookies);

  /** Requests are kept by route and button, so that a rare form is sent as often as a common one. */
  function keep(request) {
    const route = routeOf(site.app, request.method, request.address);
    const kind = `${route} ${request.button ?? ""}`;
    const kept = offers.get(kind) ?? [];
    kept[kept.length < MOST_KEPT_A_KIND ? kept.length : below(kept.length)] = request;
    if (route) offers.set(kind, kept);
  }
  function learn({ html, address }, cookies) {
    for (const request of offeredRequests(html, address, dice)) keep({ ...request, cookies });
  }
  for (const page of own.pages) learn(page, page.visitor.cookies);
  // The bystanders' forms are kept without their cookies, so that someone else sends them.
  for (const { html, address } of others.pages)
    for (const request of offeredRequests(html, address, dice))
      if (request.method === "POST" && request.address !== "/settings") keep(request);

  const anyFields = (count) => Array.from({ length: count }, () => [pick(Object.keys(values))]);

  function fromPattern(route) {
    const [method, pattern] = route.split(" ");
    const address = pattern.replace(/(\w*)\/:(\w+)(\{[^/]*\})?/g, (_, before, name) => {
      const meant =
        { "races code": "race", "classes code": "class", "sets id": "set", "pupils id": "pupil" }[
          `${before} ${name}`
        ] ?? name;
      if (!values[meant]) throw new Error(`Add a value for :${name} of ${route} to tests/fuzz/values.ts.`);
      return `${before}/${values[meant]()}`;
    });
    const query = pattern.startsWith("/play") ? `?${new URLSearchParams({ board: values.board() })}` : "";
    const turn = [["rev", `${below(3)}`], [pick(["command", "move", "cell", "do"])]];
    const fields = [...(method === "POST" ? turn : []), ...anyFields(below(4))];
    return { method, address: address + query, fields, fragment: !below(2) };
  }

  /** While `sparing`, no page's button deletes a class or signs a player out, so that the other routes have work. */
  function next({ sparing }) {
    // Forms get the most cases, since that is where the most can go wrong.
    const method = pick(["GET", "POST", "POST"]);
    const kinds = [...offers.keys()].filter((kind) => kind.startsWith(method) && !(sparing && DESTRUCTIVE.test(kind)));
    const request = below(4) ? pick(offers.get(pick(kinds))) : fromPattern(pick(routes));
    const filled = filledIn(request);
    return below(5) < 3 ? filled : corrupted(filled);
  }

  /** Makes a sound request for one of these routes, most often one that a page offered. */
  function aimAt(wanted) {
    const route = pick(wanted);
    const kinds = [...offers.keys()].filter((kind) => kind.startsWith(`${route} `));
    return filledIn(kinds.length && below(4) ? pick(offers.get(pick(kinds))) : fromPattern(route));
  }

  function filledIn(request) {
    const borrowed = !request.cookies || !below(10);
    const fields = request.fields
      .filter(([name]) => !(borrowed && name === "token"))
      .map(([name, value]) => [name, value && !(name === "puzzles" && below(2)) ? value : (values[name]?.() ?? "")]);
    return { fragment: !below(3), ...request, fields, cookies: borrowed ? pick(browsers) : request.cookies };
  }

  function corrupted(request) {
    const sometimes = (text) => (below(5) ? text : mutate(text));
    const url = new URL(request.address, "http://school.test");
    const part = (text) => encodeURIComponent(sometimes(decodeURIComponent(text)).toWellFormed());
    const corruptFields = (fields) =>
      [...fields, ...anyFields(below(3) && below(3))]
        .filter(() => below(20))
        .map(([name, value]) => [name, sometimes(values[name] && (!value || !below(6)) ? values[name]() : value)]);
    const path = url.pathname.replace(/[^/]+/g, (text) => (below(3) ? text : part(text)));
    return {
      ...request,
      address: `${path}?${new URLSearchParams(corruptFields(url.searchParams))}`,
      fields: corruptFields(request.fields),
      header: (text) =>
        below(3)
          ? text
          : sometimes(text)
              .replace(/[^ -~]/g, "?")
              .trim(),
      type: below(30) ? undefined : "multipart/form-data; boundary=x",
    };
  }

  return { next, aimAt, learn };
}
