import { decode } from "jpeg-js";
import jsQR from "jsqr";
import { describe, expect, test } from "vitest";
import { GENERAL_PICTURE, readPicture } from "../../src/pictures/address.ts";
import { raceWith, startRound } from "../support/races.ts";
import { createSite, ORIGIN } from "../support/site.ts";

const LEVEL = "/klotski/heng-dao-li-ma";
const NUMBERS = "/play?board=1.2.3-4.5.6-0.7.8";
const GENERAL = ORIGIN + GENERAL_PICTURE;

// One site serves most tests, so that they share its worker.
const site = createSite();
const tag = (page, name) => page.find(`meta[property="og:${name}"]`).getAttribute("content");
const value = (page, selector) => page.find(selector).getAttribute("value");

/** The pieces that a page's picture is made of, written as the page's own pieces are. */
function pictured(page) {
  const { pathname, searchParams } = new URL(tag(page, "image"));
  const query = { places: "", plain: "", ...Object.fromEntries(searchParams) };
  const [{ pieces }] = readPicture(pathname.split("/").at(-1), query).boards;
  const faceOf = ({ sprite, digits }) =>
    digits.map((digit) => digit.at(-1)).join("") || sprite.replace(/-(lying|standing)/, "");
  return pieces.map((piece) => `x${piece.x} y${piece.y} ${faceOf(piece)}`);
}

function onPage(page) {
  return page.all("#game .piece").map((piece) => {
    const [, x, y, , face] = piece.className.split(" ");
    return `${x} ${y} ${face === "tile" && !piece.matches(".plain") ? piece.textContent : face}`;
  });
}

describe("a link's preview", () => {
  test.each([
    [LEVEL, "Can you solve this?"],
    // Two generals have changed their order, which the board's text alone would not show.
    ["/play?board=VCCV-VCCV-V00V-V00V-0000&moves=a3DR-a1DDD", "I got this far. Can you finish it?"],
    [`${NUMBERS}&beat=3`, "Can you beat 3 steps?"],
    [`${NUMBERS}&moves=L2`, "Solved in 2 steps"],
    ["/learn/first-tiles/3", "Try this lesson"],
    ["/daily/2026-01-01/numbers", "Try the daily puzzle"],
  ])("of %s shows its board, and says: %s", async (address, line) => {
    const page = await site.visitor().get(address);
    expect(tag(page, "title")).toContain(line);
    expect(pictured(page)).toEqual(onPage(page));
  });

  test("of a live game follows the game, on its other pages too", async () => {
    const mine = await (await site.visitor().get(LEVEL)).type("b4D");
    const theirs = await site.visitor().get(value(mine, "#live-link"));
    expect([tag(theirs, "title"), pictured(theirs)]).toEqual([
      expect.stringContaining("Watch this game"),
      onPage(mine),
    ]);
    for (const page of ["share", "history", "review"])
      expect(tag(await mine.visitor.get(`${mine.address}/${page}`), "image")).toBe(tag(theirs, "image"));
  });

  test("is in the sender's language, while the page and the links on it are in the friend's", async () => {
    const won = await (await site.visitor({ "accept-language": "zh-TW" }).get(NUMBERS)).type("L L");
    const link = value(won, "#challenge-link");
    expect(link).toMatch(/^[a-z0-9:/?&=.-]+[a-z0-9]$/i);
    const page = await site.visitor({ "accept-language": "en" }).get(link);
    expect([tag(page, "title"), tag(page, "description")]).toEqual([
      expect.stringMatching(/^你能.* 2 /),
      expect.stringContaining("數字"),
    ]);
    expect([page.find("html").getAttribute("lang"), page.visitor.cookies.has("lang")]).toEqual(["en", false]);
    expect(page.html).not.toContain("sender=zh");
  });

  test("of a race shows no board, before its round or during it", async () => {
    const { host, address, racers } = await raceWith(site, ["Ann", "Bo"], { puzzles: "4x4" });
    const invitation = await site.visitor().get(`${address}?sender=zh-Hans`);
    expect([tag(invitation, "title"), tag(invitation, "image")]).toEqual(["来和我比赛吧", GENERAL]);
    await startRound(site, host, address);
    const unplayed = await racers[0].get(address);
    const played = await unplayed.submit("#choices button");
    const pages = [unplayed, played, await racers[0].get(`${played.address}/share`), await host.get(address)];
    expect(pages.map((page) => tag(page, "image"))).toEqual(pages.map(() => GENERAL));
  });

  test("of a pupil's page does not name the pupil", async () => {
    const made = await (await site.visitor().get("/classes/new")).submit("#puzzles", { puzzles: "3x3" });
    await made.visitor.post(`${made.address}/roster`, { roster: "Vera" });
    const page = await made.visitor.get((await made.reload()).find("a[data-pupil]").getAttribute("href"));
    expect(page.text("title")).toContain("Vera");
    expect(page.all("meta").join()).not.toContain("Vera");
  });
});

describe("a picture", () => {
  const tenByTen = Array.from({ length: 10 }, (_, y) =>
    Array.from({ length: 10 }, (_, x) => 99 - y * 10 - x).join("."),
  );

  test.each([
    ["both puzzles", GENERAL_PICTURE],
    ["seven generals", "/pictures/VCCV-VCCV-VHHV-VHHV-HH00.jpg"],
    ["the largest board", `/pictures/${tenByTen.join("-")}.jpg`],
  ])("of %s is a JPEG under 300 kB that anyone may keep and show", async (_, address) => {
    const { bytes, headers } = await site.visitor().get(address);
    expect(decode(bytes)).toMatchObject({ width: 1200, height: 630 });
    expect(bytes.length).toBeLessThan(300_000);
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-type": "image/jpeg",
      "cache-control": expect.stringContaining("public"),
      "cross-origin-resource-policy": "cross-origin",
    });
    expect(headers.has("set-cookie")).toBe(false);
  });

  test("has its tiles where the board has them", async () => {
    const { data, width } = decode((await site.visitor().get("/pictures/1.3-0.2.jpg")).bytes);
    const faces = [0, 1, 2, 3].map((cell) => {
      const at = ((231 + 160 * Math.floor(cell / 2)) * width + 475 + 160 * (cell % 2)) * 4;
      return data[at] < 90 ? "gap" : data[at + 1] < 90 ? "red" : "wood";
    });
    expect(faces).toEqual(["red", "wood", "gap", "wood"]);
  });

  test.each([
    "nothing.jpg",
    "1.2-0.3.png",
    "1.2-0.3.jpg?places=00",
    "1.2-0.3.jpg?places=000011",
    "1.2-0.3.jpg?places=001099",
  ])("at %s is not found", async (file) => expect((await site.visitor().get(`/pictures/${file}`)).status).toBe(404));

  test("counts against the rate limit only when it must be made", async () => {
    const me = site.visitor();
    await me.get("/");
    await me.get("/pictures/1.2-0.3.jpg");
    site.limiter.fullAt.set(`pictures player ${me.cookies.get("player").split(".")[0]}`, site.time.now + 3_600_000);
    const [kept, fresh] = [await me.get("/pictures/1.2-0.3.jpg"), await me.get("/pictures/0.2-1.3.jpg")];
    expect([kept.status, fresh.status]).toEqual([200, 429]);
  });
});

describe("Share", () => {
  test.each([
    ["a game not begun", NUMBERS, "", "share-link"],
    ["a long game", LEVEL, "b4D c4D b5U c5U ".repeat(120), "share-link"],
    ["a win", NUMBERS, "L L", "challenge-link"],
    ["a lesson", "/learn/first-tiles/3", "", "lesson-link"],
  ])("offers one link for %s, and a picture whose QR code holds it", async (_, address, moves, id) => {
    const opened = await site.visitor().get(address);
    const game = moves ? await opened.type(moves) : opened;
    const page = await game.follow("Share");
    expect(
      page
        .all("main input")
        .filter((input) => !input.closest("details"))
        .map((input) => input.id),
    ).toEqual([id]);
    expect(game.find("#share").getAttribute("data-send")).toBe(value(game, `#${id}`));
    const { data, width, height } = decode(
      (await page.visitor.get(page.find("a[download]").getAttribute("href"))).bytes,
    );
    expect(jsQR(data, width, height)?.data).toBe(value(game, `#${id}`));
  });
});

test("the manifest is allowed, and its icons have the sizes that it gives", async () => {
  const me = site.visitor({ "accept-language": "zh-CN" });
  const home = await me.get("/");
  expect(home.headers.get("content-security-policy")).toContain("manifest-src 'self'");
  const { name, icons } = JSON.parse((await me.get(home.find("link[rel=manifest]").getAttribute("href"))).html);
  expect([name, icons.length]).toEqual(["华容道", 2]);
  const apple = { src: home.find("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [...icons, apple]) {
    const png = Buffer.from((await me.get(src)).bytes);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
