import { startChromium } from "./chromium.ts";

const MOST_PRESSES = 30;
/** A press may rightly be silent, so its speech is awaited only this long. */
const SILENCE_MS = 2000;

const matches = (wanted) => (phrase) => (wanted instanceof RegExp ? wanted.test(phrase) : phrase === wanted);

/** A player who has only the keyboard and Orca's speech. An expected phrase is a whole string, or a pattern. */
export class Listener {
  #desktop;
  #orca;
  #origin;
  #browser;
  /** Each action, with how many phrases came before it. */
  #actions = [];

  constructor({ desktop, orca, origin }) {
    this.#desktop = desktop;
    this.#orca = orca;
    this.#origin = origin;
  }

  /** Opens a page in a new browser, as a new visitor. */
  async open(path, expected, { script = true } = {}) {
    await this.close();
    await this.#act(`open ${path}`, expected, () => {
      this.#browser = startChromium(this.#desktop, this.#origin + path, { script });
    });
  }

  /** Presses one key, and waits for each expected phrase, in any order. */
  press(key, ...expected) {
    return this.#act(key, expected, () => this.#desktop.press(key));
  }

  /** Presses a key again and again until a phrase is heard, as when tabbing past a header of any length. */
  async pressUntil(key, wanted) {
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      await this.#orca.settle();
      const heard = this.record();
      await this.press(key);
      const limit = Date.now() + SILENCE_MS;
      await this.#orca.until(`an answer to ${key}`, () => heard().length > 0 || Date.now() > limit);
      await this.#orca.settle();
      if (heard().some(matches(wanted))) return;
    }
    throw new Error(`“${wanted}” was not heard in ${MOST_PRESSES} presses of ${key}.`);
  }

  /** Types a line, and presses Enter. */
  enter(text, ...expected) {
    this.#desktop.type(text);
    return this.#act(`${text} Return`, expected, () => this.#desktop.press("Return"));
  }

  /** Waits for what someone else's action causes to be said. */
  after(name, action, ...expected) {
    return this.#act(name, expected, action);
  }

  /** Gives a function that lists all that has been said from now on. */
  record() {
    const from = this.#orca.spoken().length;
    return () => this.#orca.spoken().slice(from);
  }

  transcript() {
    const spoken = this.#orca.spoken();
    const lines = this.#actions.map(
      ({ name, from }, i) => `${name}: ${JSON.stringify(spoken.slice(from, this.#actions[i + 1]?.from))}`,
    );
    return lines.join("\n");
  }

  async close() {
    await this.#browser?.stop();
  }

  async #act(name, expected, action) {
    // Orca may speak a move before the browser reports it. A late report would pull it back from the next one.
    await this.#orca.settle();
    const from = this.#orca.spoken().length;
    this.#actions.push({ name, from });
    await action();
    for (const wanted of expected) {
      await this.#orca.until(`“${wanted}” after ${name}`, () => this.#orca.spoken().slice(from).some(matches(wanted)));
    }
  }
}
