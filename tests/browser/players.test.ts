import { expect, test } from "vitest";
import { act, confirmed, drag, inBrowser } from "../support/browser.ts";

inBrowser("a shared computer", ({ open, network }) => {
  test("a tab left open by the last person clears itself, and sends no move", async () => {
    const game = await open("/play?board=1.2.3-4.5.6-0.7.8");
    await act(game, "#cell-a2");
    const other = await game.context().newPage();
    await other.goto("/me");
    await other.click("[name=leave]");
    await other.click("[name=leave][value=anyway]");
    await other.waitForSelector(".doors");
    const posts = network.posts;
    await game.keyboard.press("ArrowLeft").catch(() => {});
    await game.waitForSelector(".doors");
    expect([network.posts, await game.textContent("main")]).toEqual([posts, expect.not.stringContaining("Continue")]);
  });

  test("the late answer to a new browser's request for an icon leaves the game with its player", async () => {
    const game = await open("/play?board=1.2.3-4.5.6-0.7.8");
    // The request set out before the page's cookie had come.
    network.fault = ({ url, headers }, send) =>
      url.endsWith(".ico") ? send(new Request(url, { headers: { accept: headers.get("accept") } })) : undefined;
    const before = await game.context().cookies();
    await game.evaluate(() =>
      Object.assign(new Image(), { src: "/favicon.ico" })
        .decode()
        .catch(() => {}),
    );
    expect(await game.context().cookies()).toEqual(before);
    await drag(game, "b3", [[-1, 0]]);
    await confirmed(game, { steps: 1 });
  });

  /** Opens the question that a personal code's link asks, in a browser that never fires `beforeunload`, as on iOS. */
  async function scanCode() {
    const owner = await open("/me");
    await owner.click("[name=make-code]");
    const code = await owner.getAttribute("[data-player-code]", "data-player-code");
    const page = await open("/healthz");
    await page.addInitScript(() => addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true));
    await page.goto(`/me?code=${code}`);
    return { page, code };
  }

  test("signing in survives a slow redirect, without `beforeunload`", async () => {
    const { page, code } = await scanCode();
    // The cookie changes with the reply to the POST, while the question is still on the screen.
    network.delay = 1500;
    await page.click("button.primary");
    await page.waitForURL((url) => !url.searchParams.has("code"));
    expect(await page.getAttribute("[data-player-code]", "data-player-code")).toBe(code);
  });

  test("a tab whose form led nowhere still clears itself", async () => {
    const { page } = await scanCode();
    await page.clock.install();
    await page.reload();
    network.fault = (request) => (request.method === "POST" ? new Response(null, { status: 204 }) : undefined);
    await page.click("button.primary");
    await page.context().addCookies([{ name: "who", value: "another", url: page.url() }]);
    await page.waitForSelector("body[hidden]", { state: "attached" });
    await page.clock.fastForward(60_000);
    await page.waitForSelector("button.primary");
  });
});
