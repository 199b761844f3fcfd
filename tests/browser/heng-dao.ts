import { act, confirmed, said } from "../support/browser.ts";
import { clicksFor, HENG_DAO, solveKlotski } from "../support/plain.ts";

/** Wins 横刀立马 in 81 moves by clicking. */
export async function winHengDao(open, options) {
  const page = await open("/klotski/heng-dao-li-ma", options);
  let board = HENG_DAO;
  for (const move of solveKlotski(HENG_DAO)) {
    const { piece, gap, after } = clicksFor(board, move);
    await act(page, `#cell-${piece}`);
    if (await page.locator("#board .target").count()) await act(page, `#cell-${gap}`);
    await confirmed(page, { board: after });
    board = after;
  }
  await confirmed(page, { status: "won", moves: 81 });
  await said(page).toContain("You won");
}
