const TIMEOUT_MS = 15_000;

/** Fetches deals, and keeps one ready once the first has been taken. Asking for a deal stores nothing. */
export class DealSupply {
  readonly #address: string;
  #ready: Promise<Response | undefined> | undefined;

  constructor(address: string) {
    this.#address = address;
    // The deal that was fetched ahead was rendered with the old settings, so it is dropped.
    addEventListener("flagchange", () => {
      this.#ready = undefined;
    });
  }

  /** Gives the next deal, or undefined if the request for it failed. */
  async take(): Promise<Response | undefined> {
    const reply = (await this.#ready) ?? (await this.#fetch());
    this.#ready = reply && this.#fetch();
    return reply;
  }

  async #fetch(): Promise<Response | undefined> {
    try {
      const headers = { "HX-Request": "true" };
      const reply = await fetch(this.#address, { headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
      // An error page from a proxy lacks our "Huarongdao" header.
      return reply.ok && reply.headers.has("Huarongdao") ? new Response(await reply.text(), reply) : undefined;
    } catch {
      return undefined;
    }
  }
}
