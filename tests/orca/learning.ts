async function doAnExercise(listener) {
  await listener.open("/learn/the-gap/1", [/^Bring the gap to the top left corner/]);
  await listener.pressUntil("Tab", /^Bring the gap to the top left corner\. a1 is top left/);
  await listener.press("shift+g", /Row 1: Empty, anything, anything\./);
  await listener.press("shift+h", /^Put the gap on a1\./);
  await listener.press("shift+h", /^Next, move the tile on /);
  await listener.press("shift+h", /^Hint: Tile /);
  await listener.press("Right", /^Tile right to b2\. Gap: a2\./);
  await listener.press("Down", /You won in 2 steps!/);
}

async function tryAMoveAgain(listener) {
  await listener.open("/play/practice?board=1.2.3-4.5.6-7.0.8&moves=RLRL2", [/Find a better move/]);
  await listener.pressUntil("Tab", /a1 is top left/);
  await listener.press("g", /^Empty: b3\./);
  await listener.press("Down", /there is a better move/);
  await listener.press("Left", /^Yes! Tile 8 left/);
}

export const LEARNING_SCENARIOS = { lesson: doAnExercise, practice: tryAMoveAgain };
