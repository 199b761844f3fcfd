import { setImmediate as settled } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { InputQueue } from "../../src/client/game/queue.ts";
import { PREDICTED_ACTIONS, playMove, startAt } from "../../src/play/position.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";

const { puzzle, board } = openBoard("1 2 3/4 0 5/7 8 6");
const move = (value) => ({ field: "move", value });
const command = (value) => ({ field: "command", value });
const after = (moves) => moves.reduce((from, text) => playMove(puzzle, from, text).position, startAt(board));

/** A queue whose requests are answered, and whose timers are run, by the test. */
function createQueue(position = startAt(board)) {
  const requests = [];
  const timers = [];
  const listener = { onPredicted: vi.fn(), onOffline: vi.fn(), onRefused: vi.fn(), onSettled: vi.fn() };
  const transport = {
    confirmed: () => ({ rules: puzzle, start: board, position }),
    prepare: vi.fn((inputs) => () => new Promise((resolve) => requests.push({ inputs, resolve }))),
  };
  const afterPaint = (work) => timers.push(work);
  const queue = new InputQueue(transport, { afterPaint, sleep: () => new Promise(afterPaint) }, listener);
  async function runTimers() {
    for (const work of timers.splice(0)) work();
    await settled();
  }
  return {
    queue,
    listener,
    transport,
    runTimers,
    sent: () => requests.map(({ inputs }) => inputs.map(({ value }) => value)),
    async add(...inputs) {
      for (const input of inputs) queue.add(input);
      await runTimers();
    },
    async answer(status, confirmed = position) {
      position = confirmed;
      requests.at(-1).resolve(status);
      await settled();
    },
  };
}

test("predicts an input at once, and sends it after the paint", async () => {
  const { queue, sent, runTimers, answer } = createQueue();
  expect(queue.add(move("R")).kind).toBe("moved");
  expect([queue.position, queue.movedAhead, sent()]).toEqual([after(["R"]), true, []]);
  await runTimers();
  expect([sent(), queue.idle, queue.hasUnsent]).toEqual([[["R"]], false, false]);
  await answer(200, after(["R"]));
  expect([queue.idle, queue.movedAhead]).toEqual([true, false]);
});

test("has one request out, and keeps later inputs in the prediction until they go together", async () => {
  const { queue, sent, add, answer } = createQueue();
  await add(move("R"));
  await add(move("D"), move("L"));
  queue.settle();
  expect([sent(), queue.hasUnsent, queue.position]).toEqual([[["R"]], true, after(["R", "D", "L"])]);
  await answer(200, after(["R"]));
  expect([sent(), queue.position]).toEqual([[["R"], ["D", "L"]], after(["R", "D", "L"])]);
});

test("sends at most 100 inputs in a request", async () => {
  const { sent, add, answer } = createQueue();
  await add(...Array.from({ length: 130 }, (_, i) => move("RL"[i % 2])));
  await answer(200);
  expect(sent().map((batch) => batch.length)).toEqual([100, 30]);
});

test("sends typed text alone, and predicts nothing behind it", async () => {
  const { queue, sent, add, answer } = createQueue();
  await add(move("R"), command("undo"), move("D"));
  expect(queue.position).toEqual(after(["R"]));
  await answer(200, after(["R"]));
  await answer(200, after([]));
  expect([sent(), queue.position]).toEqual([[["R"], ["undo"], ["D"]], after(["D"])]);
});

test("sends the same request until it is answered, and reports being offline once", async () => {
  const { queue, listener, transport, sent, add, answer, runTimers } = createQueue();
  await add(move("R"));
  await answer(undefined);
  expect(queue.hasUnsent).toBe(true);
  await add(move("D"));
  await answer(undefined);
  await runTimers();
  expect(transport.prepare).toHaveBeenCalledOnce();
  await answer(200, after(["R"]));
  expect(sent()).toEqual([["R"], ["R"], ["R"], ["D"]]);
  expect(listener.onOffline).toHaveBeenCalledOnce();
});

test.each([403, 409, 500])("drops what waits behind a %i, and takes the server's board", async (status) => {
  const { queue, listener, sent, add, answer } = createQueue();
  await add(move("R"));
  await add(move("D"));
  await answer(status, after(["U"]));
  expect([sent(), queue.idle, queue.position]).toEqual([[["R"]], true, after(["U"])]);
  expect(listener.onOffline).not.toHaveBeenCalled();
});

test("carries on after unreadable text, and hands the text back", async () => {
  const { listener, sent, add, answer } = createQueue();
  await add(command("nonsense"), move("R"));
  await answer(422);
  expect(sent()).toEqual([["nonsense"], ["R"]]);
  expect(listener.onRefused).toHaveBeenCalledWith([command("nonsense")]);
});

test("stops predicting at an undo past the history that the page holds", () => {
  const { queue } = createQueue(after(Array.from({ length: PREDICTED_ACTIONS }, (_, i) => "RL"[i % 2])));
  for (let i = 0; i < PREDICTED_ACTIONS; i++) expect(queue.add({ field: "do", value: "undo" }).kind).toBe("undone");
  queue.add({ field: "do", value: "undo" });
  expect(queue.add(move("R"))).toBeUndefined();
});
