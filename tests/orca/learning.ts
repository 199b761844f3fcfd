async function doAnExercise(listener) {
  await listener.open("/learn/the-gap/1", [/^Bring the gap to the top left corner/]);
  await listener.pressUntil("Tab", /^Bring the gap to the top left corner\. a1 is top left/);
  await listener.press("shift+h", /^Bring the gap to a1\./);
  await listener.press("shift+h", /^Next, move the tile on /);
  await listener.press("shift+h", /^Hint: Tile /);
  await listener.press("Right", /^Tile right to b2\. Gap: a2\./);
  await listener.press("Down", /You won in 2 steps!/);
}

export const LEARNING_SCENARIOS = { lesson: doAnExercise };
