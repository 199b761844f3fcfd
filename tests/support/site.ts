import { parseHTML } from "linkedom";
import { createLimiter } from "../../src/actions/rate-limits.ts";
import { createSigner } from "../../src/actions/signing.ts";
import { VOCABULARY } from "../../src/i18n/vocabulary.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { createStore } from "../../src/store/store.ts";
import { createApp } from "../../src/web/app.ts";
import { sharedSolver } from "./solver.ts";

export const ORIGIN = "http://school.test";

/** The whole app on a database in memory, with a clock that only the test moves. */
export function createSite(overrides = {}) {
  const time = { now: Date.UTC(2026, 0, 1) };
  const services = {
    store: overrides.store ?? createStore(openSqlite(":memory:")),
    solver: sharedSolver(),
    signer: createSigner("a secret for the tests alone"),
    vocabulary: VOCABULARY,
    clock: () => time.now,
    log() {},
    random: seeded(1),
    trustProxy: false,
    limiter: createLimiter(() => time.now),
    ...overrides,
  };
  const app = createApp(services);
  const send = (request) => app.fetch(request, { address: () => "192.0.2.1" });
  return { ...services, app, time, send, visitor: (headers) => new Visitor(send, headers) };
}

/** A browser with script off: it keeps cookies, follows redirects and submits forms. */
export class Visitor {
  cookies = new Map();

  constructor(send, headers = {}, origin = ORIGIN) {
    Object.assign(this, { send, headers, origin });
  }

  async request(address, { body, headers } = {}) {
    const url = new URL(address, this.origin);
    const all = {
      cookie: [...this.cookies].map((pair) => pair.join("=")).join("; "),
      ...(body && { origin: this.origin }),
      ...this.headers,
      ...headers,
    };
    const response = await this.send(
      new Request(url, {
        method: body ? "POST" : "GET",
        body,
        redirect: "manual",
        headers: Object.entries(all).filter(([, value]) => value),
      }),
    );
    for (const cookie of response.headers.getSetCookie()) {
      const [name, value] = cookie.split(";")[0].split("=");
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (response.status === 303) return await this.request(response.headers.get("location"));
    return new Page(this, url.pathname + url.search, response, bytes);
  }

  get(address, headers) {
    return this.request(address, { headers });
  }

  post(address, fields, headers) {
    return this.request(address, { body: new URLSearchParams(fields), headers });
  }
}

class Page {
  #document;

  constructor(visitor, address, response, bytes) {
    const html = new TextDecoder().decode(bytes);
    Object.assign(this, { visitor, address, status: response.status, headers: response.headers, bytes, html });
  }

  get document() {
    this.#document ??= parseHTML(
      this.html.startsWith("<!doctype") ? this.html : `<html><body>${this.html}</body></html>`,
    ).document;
    return this.#document;
  }

  find(selector) {
    return this.document.querySelector(selector);
  }

  all(selector) {
    return [...this.document.querySelectorAll(selector)];
  }

  text(selector = "main") {
    return this.find(selector)?.textContent;
  }

  get said() {
    return this.text("#status");
  }

  get game() {
    const data = (name) => this.find("#game")?.getAttribute(`data-${name}`);
    return { board: data("board"), moves: +data("moves"), steps: +data("steps"), status: data("status") };
  }

  /** Submits the form around `selector`, with that button's own field and any given. */
  submit(selector, fields = {}, headers = {}) {
    const element = this.find(selector);
    if (!element) throw new Error(`No ${selector} on ${this.address} (${this.status}: ${this.said})`);
    const form = element.closest("form");
    const sent = [
      ...form.querySelectorAll("input[type=hidden], input[checked]"),
      ...(element.matches("button[name]") ? [element] : []),
    ];
    const given = Array.isArray(fields) ? fields : Object.entries(fields);
    const own = sent
      .map((input) => [input.getAttribute("name"), input.getAttribute("value")])
      .filter(([name]) => !given.some(([other]) => other === name));
    const action = element.getAttribute("formaction") ?? form.getAttribute("action");
    return this.visitor.post(
      action,
      [...own, ...given].filter(([, value]) => value !== undefined),
      headers,
    );
  }

  click(cell) {
    return this.submit(`#cell-${cell}`);
  }

  type(command, headers) {
    return this.submit("#command", { command }, headers);
  }

  /** Plays moves a few at a time, so that they do not count as help. */
  async play(moves) {
    let page = this;
    for (let i = 0; i < moves.length; i += 5) page = await page.type(moves.slice(i, i + 5).join(" "));
    return page;
  }

  follow(label) {
    const link = this.all("a:not(#site a)").find((a) => a.textContent.includes(label));
    if (!link) throw new Error(`No link "${label}" on ${this.address}`);
    return this.visitor.get(link.getAttribute("href"));
  }

  reload() {
    return this.visitor.get(this.address);
  }
}
