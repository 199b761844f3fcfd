import assert from "node:assert/strict";

const AIM = "Bring Cao Cao down to the exit.";

const modeChanges = (phrases) => phrases.filter((phrase) => /^(Focus|Browse) mode/.test(phrase));

async function winNumbers(listener) {
  await listener.open("/play?board=4.1.3-7.2.6-0.5.8", [/^Put the numbers in order/]);
  await tabToBoard(listener, /^Put the numbers in order.*Arrows slide, and Shift/, "a1, 4 push button.");
  await listener.press("shift+Left", "Left edge.");

  const moves = [
    ["Down", "Tile 7 down to a3, in place. Gap: a2. 1 step."],
    ["Down", "Tile 4 down to a2, in place. Gap: a1. 2 steps."],
    ["Left", "Tile 1 left to a1, in place. Gap: b1. 3 steps."],
    ["Up", "Tile 2 up to b1, in place. Gap: b2. 4 steps."],
    ["Up", "Tile 5 up to b2, in place. Gap: b3. 5 steps."],
  ];
  const heard = listener.record();
  for (const [key, result] of moves) await listener.press(key, result);
  await listener.press("g", "Empty: b3.");
  // Nothing else is said: no fact twice, and no change of mode.
  assert.deepEqual(heard(), [...moves.map(([, result]) => result), "Empty: b3."]);

  await listener.press("Left", /^Tile 8 left to b3.* You won in 6 steps!.*Tab from the board to “New deal”/);
  await listener.press("Tab", /New deal link/);
}

async function winKlotski(listener) {
  await listener.open("/klotski/opening-1", [AIM]);
  await tabToBoard(listener, /^Bring Cao Cao down.*The exit is below b5 and c5.*Shift/, "a1, Guan Yu push button.");

  const heard = listener.record();
  await listener.press("Up", "Top edge.");
  await listener.press("Down", "a2, Guan Yu push button.");
  await listener.press("Down", "a3, Empty push button.");
  await listener.press("Down", "a4, Huang Zhong push button.");
  await listener.press("shift+Up", "a3, Huang Zhong push button.", "Huang Zhong up onto a3 to a4. 1 move.");
  await listener.press("g", "Empty: a5, b5.");
  await listener.press("h", "Hint: Soldier 3 left, left to a5. 2 moves from the goal.");
  await listener.press("p", "a5, Soldier 3 push button.", "2 moves.");
  await listener.press("t", /^Type a command entry/);
  assert.deepEqual(modeChanges(heard()), []);

  await listener.enter("Cao Cao down", /^Cao Cao down onto b4 to c5\. You won in 3 moves!/);
}

async function winBlocks(listener) {
  await listener.open("/play?board=AA0B-AABB-1C00-1100-to-00AA-00AA-1000-1100", ["Put Big square A on c1 to d2."]);
  await tabToBoard(listener, /^Put Big square A.*The exit is right of d1 to d2/, "a1, Big square A push button.");
  await listener.press("Down", "a2, Big square A push button.");
  await listener.press("Down", "a3, Wall push button.");
  await listener.press("shift+g", /^Put Big square A on c1 to d2\. Row 1: anything/);
  await listener.press("h", "Hint: Corner B down, down onto d3 to d4. 2 moves from the goal.");
  await listener.press("p", "d3, Corner B push button.", /1 move\./);
  await listener.press("t", /^Type a command entry/);
  await listener.enter("big square right right", /You won in 2 moves!/);
}

async function buildBlocks(listener) {
  await listener.open("/editor?board=A00-000-to-000-00A&shape=piece", [/^Finished loading/]);
  await listener.pressUntil("r", "Goal.");
  await listener.press("space", "selected");
  await listener.press("Tab", "a1, Small square A push button.");
  await listener.press("Return", "Small square A, a1: choose the place that it must reach.");
  await listener.press("Tab", "b1, Empty push button.");
  await listener.press("Return", /The goal: Put Small square A on b1\.$/);
  await listener.pressUntil("h", /^Tray heading/);
  await listener.press("Tab", /^Columns 3/);
  await listener.press("Up", "4");
  await listener.press("Return", /^The tray is now 4 wide and 2 high\./);
}

async function readMap(listener) {
  await listener.open("/play/map?board=pennant&moves=b3R", []);
  await listener.pressUntil("Down", /You are in Hall 1/);
  await listener.pressUntil("h", /^Doors heading/);
  await listener.pressUntil("Down", /The best way on/);
}

/** By the skip link, which passes over the header. */
async function tabToBoard(listener, description, cell) {
  await listener.pressUntil("Tab", "To the board link.");
  await listener.press("Return", description, cell, "Focus mode");
}

async function readTableWithoutScript(listener) {
  await listener.open("/klotski/opening-1", [AIM], { script: false });
  await listener.press("t", "table with 5 rows 4 columns", /^a1, Guan Yu/);
  await listener.press("alt+shift+Right", /^b1, Zhang Fei/);
  await listener.press("alt+shift+Down", /^b2, Zhang Fei/);
  await listener.press("alt+shift+Down", /^b3, Cao Cao/);
  await listener.press("alt+shift+Left", /^a3, Empty/);
  // Only without script is the next cell a tab stop.
  await listener.press("Tab", "b3, Cao Cao push button.");
}

async function typeWithoutScript(listener) {
  await listener.open("/play?board=4.1.3-7.2.6-0.5.8", [/^Put the numbers in order/], { script: false });
  await listener.press("Tab", "Type a command link.");
  await listener.press("Return", /^Type a command entry/, "Focus mode");
  await listener.enter("7 down", /^Tile 7 down to a3, in place/);
}

async function letGo(listener) {
  await listener.open("/play?board=VCCV-VCCV-0HH0-S00S-0000", [AIM]);
  await tabToBoard(listener, /^Bring Cao Cao down.*The exit is below b5 and c5.*Shift/, "a1, Zhang Fei push button.");
  await listener.press("Down", "a2, Zhang Fei push button.");
  await listener.press("Down", "a3, Empty push button.");
  await listener.press("Down", "a4, Soldier 1 push button.");
  await listener.press("Return", /^Soldier 1 selected/);
  const heard = listener.record();
  await listener.press("Escape", "a4, Soldier 1 push button.", "Soldier 1 let go.");
  await listener.press("g", /^Empty: /);
  assert.ok(!heard().includes("blank"));
}

async function openPanel(listener) {
  await listener.open("/klotski/opening-1", [AIM]);
  await listener.press("shift+h", /^More/);
  await listener.press("Return", "More panel.");
}

async function getACode(listener) {
  await listener.open("/me", [/ link\.$/]);
  await listener.pressUntil("Tab", /^Get my code/);
  const heard = listener.record();
  const spelling = /^(\w, ){11}\w/;
  await listener.press("Return", /^My personal code/);
  await listener.pressUntil("Down", /Someone else knows my code/);
  assert.equal(heard().filter((phrase) => spelling.test(phrase)).length, 1);
}

async function hearTheCost(listener) {
  await listener.open("/klotski/opening-1", [AIM]);
  await tabToBoard(listener, /H: Hint\. If you take help/, "a1, Guan Yu push button.");
  await listener.pressUntil("Tab", /^If you take help, you get one star/);
}

export const PLAY_SCENARIOS = {
  numbers: winNumbers,
  klotski: winKlotski,
  blocks: winBlocks,
  editor: buildBlocks,
  map: readMap,
  table: readTableWithoutScript,
  typing: typeWithoutScript,
  selection: letGo,
  panel: openPanel,
  cost: hearTheCost,
  "personal-code": getACode,
};
