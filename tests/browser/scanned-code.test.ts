import { expect, test } from "vitest";
import { inBrowser } from "../support/browser.ts";

inBrowser("a scanned card", ({ open }) => {
  test("signs in with its code after the #, which reaches the server in no address", async () => {
    const mine = await open("/me");
    await mine.click("[name=make-code]");
    const code = await mine.getAttribute("[data-player-code]", "data-player-code");
    const phone = await open("/");
    const asked = [];
    phone.on("request", (request) => asked.push(request.url().split("#")[0]));
    await phone.goto(`/me#code=${code}`, { waitUntil: "commit" });
    await phone.click("main form:has([type=hidden][name=player-code]) button");
    expect(await phone.getAttribute("[data-player-code]", "data-player-code")).toBe(code);
    expect(asked.join()).not.toContain(code);
  });
});
