import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { act, confirmed, drag, inBrowser, sleep } from "../support/browser.ts";

inBrowser("on a plain-HTTP host name", ({ open }) => {
  test("a whole lesson: from the editor to the spreadsheet", async () => {
    const teacher = await open("/editor");
    const verdict = (board) => teacher.waitForSelector(`#verdict[data-board="${board}"][data-par]`);
    await teacher.fill("#text", "vvvv\nvvvv\nsshh\ncc..\ncc..");
    await teacher.click("#paste button");
    await verdict("VVVV/VVVV/SSHH/CC../CC..");
    await teacher.dragAndDrop("[data-shape=S] i", "#cell-c4");
    await verdict("VVVV/VVVV/SSHH/CCS./CC..");
    await drag(teacher, "c4", [[1, 1]]);
    await verdict("VVVV/VVVV/SSHH/CC../CC.S");
    expect(await teacher.getAttribute("[hreflang=zh-Hans]", "href")).toContain("board=VVVV-VVVV-SSHH-CC00-CC0S");
    await teacher.click("text=Set for a class");
    await teacher.check("[value='3x3']");
    await teacher.click("text=Make the class");
    const code = await teacher.textContent("[data-class-code]");

    await teacher.click("#section-table > summary");

    const pupil = await open("/join", { javaScriptEnabled: false, locale: "zh-CN" });
    await pupil.fill("#code", "AAAA AAAA AAAA");
    expect(await pupil.isVisible("#name")).toBe(false);
    await pupil.fill("#code", code.toLowerCase());
    await pupil.fill("#name", "王小明");
    await pupil.press("#name", "Enter");
    await pupil.click(".card");
    await act(pupil, "#cell-d5");
    await teacher.waitForSelector("tr:has-text('王小明') >> text=1 to go");
    await act(pupil, "#cell-a4");
    await act(pupil, "#cell-c4");
    await confirmed(pupil, { status: "won" });
    await teacher.waitForSelector("td.solved");

    const [download] = await Promise.all([teacher.waitForEvent("download"), teacher.click("a[href$='.csv']")]);
    expect(readFileSync(await download.path(), "utf8")).toContain("王小明,1,A custom board,Solved,1,1,1,");
    await teacher.click("td.solved a");
    await teacher.waitForSelector(".plot");
  });

  test("a watcher's board follows the game, unless paused", async () => {
    const player = await open("/klotski/heng-dao-li-ma");
    await act(player, "#cell-b4");
    const watcher = await open(player.url());
    await act(player, "#cell-b5");
    await confirmed(watcher, { steps: 1 });
    await watcher.click("[value=paused]");
    await sleep(300);
    await act(player, "#undo");
    await sleep(2000);
    await confirmed(watcher, { steps: 1 });
    await watcher.click("[value=paused]");
    await confirmed(watcher, { steps: 0 });
  });
});
