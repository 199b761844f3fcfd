import { act, confirmed, type } from "../support/browser.ts";

const LEVEL = "/klotski/heng-dao-li-ma";

const openPanels = (page) => page.$$eval("details", (all) => all.map((details) => details.setAttribute("open", "")));

/** Every named state of every page: an address, and what to do there. */
export const STATES = {
  home: ["/"],
  levels: ["/klotski"],
  sizes: ["/numbers"],
  chapter: ["/klotski/chapters/2"],
  guide: ["/guide"],
  music: ["/music"],
  "end game": ["/end"],
  error: ["/klotski/nope"],
  "piece selected, panels open": [
    LEVEL,
    async (page) => {
      await act(page, "#cell-b4");
      await openPanels(page);
    },
  ],
  "largest deal": ["/numbers/10x10"],
  won: [
    "/play?board=1.2.3-4.5.6-7.0.8",
    async (page) => {
      await type(page, "L");
      await confirmed(page, { status: "won" });
    },
  ],
  watching: [
    LEVEL,
    async (page) => {
      await act(page, "#cell-b4");
      await page.context().clearCookies();
      await page.reload();
    },
  ],
  hint: [LEVEL, (page) => act(page, "#hint")],
  unsolvable: ["/play?board=VCCV-VCCV-VVSV-VVSV-S00S", (page) => confirmed(page, { par: "none" })],
  solution: [
    LEVEL,
    async (page) => {
      await type(page, "solution");
      await page.waitForURL("**/solution");
    },
  ],
  review: ["/play/review?board=1.2.3-4.5.6-7.0.8&moves=RLRL2&at=2", openPanels],
  history: ["/play/history?board=4.1.3-7.2.6-0.5.8&moves=D2L"],
};
