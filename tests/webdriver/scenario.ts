import assert from "node:assert/strict";
import { KEYS } from "./session.ts";

export async function playAndSignIn(session) {
  await dragCaoCao(session);
  await winNumbers(session);
  await signIn(session);
}

async function dragCaoCao(session) {
  await session.open("/play?board=VCCV-VCCV-0000-S00S-0000");
  await session.drag("#cell-b2", "#cell-b3", "#cell-b4");
  await session.see('#game[data-steps="2"][data-moves="1"]');
}

async function winNumbers(session) {
  const stepsReach = (steps) => session.see(`#game[data-steps="${steps}"]`);
  await session.open("/play?board=4.1.3-7.2.6-0.5.8");
  // The forms could play most of this too, but each move would then load a new page, without this mark.
  await session.run(() => document.body.classList.add("same-page"));
  await session.drag("#cell-a2", "#cell-a3");
  await stepsReach(1);
  await session.click("#cell-a1");
  await stepsReach(2);
  await session.type(KEYS.left + KEYS.up);
  await stepsReach(4);
  await session.type("z");
  await stepsReach(3);
  await session.see("body.same-page");

  await session.until("the game's address", () => location.pathname.startsWith("/games/"));
  await session.reload();
  await session.see('#game[data-board="1 0 3/4 2 6/7 5 8"]');
  // Focus returns to Undo, which was used last, and arrows slide from there too.
  await session.see("#undo:focus");
  await session.type(KEYS.up + KEYS.up + KEYS.left);
  await session.see('#game[data-status="won"]');
  await session.see("#status", "You won");
}

/** Takes a personal code, and comes back with it twice: by typing it, and by the link in its QR code. */
async function signIn(session) {
  const shownCode = () =>
    session.until("a personal code", () => document.querySelector("[data-player-code]")?.dataset.playerCode);
  async function leave() {
    await session.open("/me");
    await session.click("[name=leave]");
    await session.see(".doors");
  }

  await session.open("/me");
  await session.click("[name=make-code]");
  const code = await shownCode();

  await leave();
  await session.open("/me");
  await session.click("#player-code");
  await session.see("#player-code:focus");
  await session.type(code + KEYS.enter);
  assert.equal(await shownCode(), code);

  await leave();
  await session.open(`/me?code=${code}`);
  await session.click("button.primary");
  assert.equal(await shownCode(), code);
}
