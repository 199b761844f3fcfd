import { listen } from "../../src/server/listen.ts";

const COMMAND_MS = 120_000;

/** WebDriver's codes for keys that have no character. */
export const KEYS = { enter: "\uE007", left: "\uE012", up: "\uE013" };

async function freePort() {
  const server = await listen(() => new Response(), 0, "127.0.0.1");
  await server.close();
  return server.port;
}

async function call(method, address, body) {
  const reply = await fetch(address, {
    method,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(COMMAND_MS),
  });
  const { value } = await reply.json();
  if (!reply.ok) throw new Error(`${method} ${address}: ${value.error}: ${value.message}`);
  return value;
}

/** A browser with a new profile, worked by real mouse and key events. */
export class Session {
  #driver;
  #address;
  #origin;

  static async start(desktop, { driver: command, env, capabilities }, origin) {
    const port = await freePort();
    const base = `http://127.0.0.1:${port}`;
    const driver = desktop.launch(command, ["--host=127.0.0.1", `--port=${port}`], {
      ...env,
      TMPDIR: desktop.home,
      NO_AT_BRIDGE: "1",
    });
    await driver.until("the driver's answer", () => call("GET", `${base}/status`).catch(() => false));
    const opened = await call("POST", `${base}/session`, { capabilities: { alwaysMatch: capabilities } });
    console.log(`${opened.capabilities.browserName} ${opened.capabilities.browserVersion}`);
    return new Session(driver, `${base}/session/${opened.sessionId}`, origin);
  }

  constructor(driver, address, origin) {
    this.#driver = driver;
    this.#address = address;
    this.#origin = origin;
  }

  async open(path) {
    await this.#post("url", { url: this.#origin + path });
    await this.see("html.scripted");
  }

  async reload() {
    await this.run(() => document.body.classList.add("old"));
    await this.#post("refresh", {});
    await this.see("html.scripted body:not(.old)");
  }

  /** Runs a function in the page. */
  run(action, ...args) {
    return this.#post("execute/sync", { script: `return (${action})(...arguments);`, args });
  }

  /** Waits until a function gives something truthy in the page. It may fail meanwhile, as one page gives way to another. */
  until(what, probe, ...args) {
    return this.#driver.until(what, () => this.run(probe, ...args).catch(() => false));
  }

  /** Waits for an element that contains this text. */
  see(selector, text = "") {
    const shows = (selector, text) => document.querySelector(selector)?.textContent.includes(text);
    return this.until(`${selector} ${text}`.trim(), shows, selector, text);
  }

  click(selector) {
    return this.drag(selector);
  }

  /** Presses on the first element, and lets go on the last. */
  async drag(from, ...stops) {
    await this.see(from);
    await this.run((selector) => document.querySelector(selector).scrollIntoView({ block: "nearest" }), from);
    const moves = [];
    for (const selector of [from, ...stops]) moves.push({ type: "pointerMove", ...(await this.#centre(selector)) });
    const [first, ...rest] = moves;
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    await this.#post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Presses each character's key in turn. */
  async type(text) {
    const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.#post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** Says where things stand, for a failure's report. */
  async describe() {
    const page = await this.run(() =>
      JSON.stringify({
        address: location.href,
        status: document.querySelector("#status")?.textContent,
        focus: document.activeElement.id,
        windowHasFocus: document.hasFocus(),
      }),
    ).catch(String);
    return `${page}\n${this.#driver.output.slice(-2000)}`;
  }

  /** The browser is in the driver's process group, and ends with it. */
  close() {
    return this.#driver.stop();
  }

  #centre(selector) {
    return this.run((selector) => {
      const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    }, selector);
  }

  #post(command, body) {
    return call("POST", `${this.#address}/${command}`, body);
  }
}
