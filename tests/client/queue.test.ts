import { setImmediate as settled } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { InputQueue } from "../../src/client/game/queue.ts";
import { playMove, startAt } from "../../src/play/position.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";

const { puzzle, board } = openBoard("1 2 3/4 0 5/7 8 6");
const move = (value) => ({ field: "move", value });
const command = (value) => ({ field: "command", value });
const after = (moves) => moves.reduce((from, text) => playMove(puzzle, from, text).position, startAt(board));

/** A queue whose requests are answered, and whose timers are run, by the test. */
function createQueue(position = startAt(board), more = { undo: false, redo: false }) {
  const requests = [];
  const timers = [];
  const listener = { onPredicted: vi.fn(), onTaken: vi.fn(), onRefused: vi.fn(), onSettled: vi.fn() };
  const transport = {
    confirmed: () => ({ rules: puzzle, start: board, position, more }),
    base: () => ({ address: "/", fields: { rev: `${requests.length}` }, copyAddress: "/play" }),
    send: vi.fn((_base, inputs) => new Promise((resolve) => requests.push({ inputs, resolve }))),
  };
  const afterPaint = (work) => timers.push(work);
  const outbox = { keep: vi.fn(), wasTaken: vi.fn(() => false) };
  const queue = new InputQueue(
    transport,
    outbox,
    { now: () => 7, afterPaint, sleep: () => new Promise(afterPaint) },
    listener,
  );
  async function runTimers() {
    for (const work of timers.splice(0)) work();
    await settled();
  }
  return {
    queue,
    listener,
    transport,
    outbox,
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
  expect([sent(), queue.idle]).toEqual([[["R"]], false]);
  await answer(200, after(["R"]));
  expect([queue.idle, queue.movedAhead]).toEqual([true, false]);
});

test("has one request out, and keeps later inputs in the prediction until they go together", async () => {
  const { queue, sent, add, answer } = createQueue();
  await add(move("R"));
  await add(move("D"), move("L"));
  queue.refresh();
  expect([sent(), queue.position]).toEqual([[["R"]], after(["R", "D", "L"])]);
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

test("sends the same request until it is answered, and keeps what is unsent meanwhile", async () => {
  const { transport, outbox, sent, add, answer, runTimers } = createQueue();
  await add(move("R"));
  await answer(undefined);
  await add(move("D"));
  expect(outbox.keep.mock.lastCall[0]).toMatchObject({ batch: [move("R")], waiting: [{ ...move("D"), at: 7 }] });
  await answer(undefined);
  await runTimers();
  expect(new Set(transport.send.mock.calls.map(([base]) => base)).size).toBe(1);
  await answer(200, after(["R"]));
  expect(sent()).toEqual([["R"], ["R"], ["R"], ["D"]]);
  await answer(200, after(["R", "D"]));
  expect(outbox.keep).toHaveBeenLastCalledWith(undefined);
});

test.each([409, 500])("drops what waits after a %i, and hands it all back", async (status) => {
  const { queue, listener, sent, add, answer } = createQueue();
  await add(move("R"));
  await add(move("D"));
  await answer(status);
  expect([sent(), queue.position, listener.onRefused.mock.lastCall[0]]).toMatchObject([
    [["R"]],
    after([]),
    [move("R"), move("D")],
  ]);
});

test("carries on after unreadable text, and hands the text back", async () => {
  const { listener, sent, add, answer } = createQueue();
  await add(command("nonsense"), move("R"));
  await answer(422);
  expect([sent(), listener.onRefused.mock.lastCall[0]]).toMatchObject([[["nonsense"], ["R"]], [command("nonsense")]]);
});

test("sends nothing more once another page has taken its inputs", async () => {
  const { queue, listener, outbox, sent, add, answer, runTimers } = createQueue();
  await add(move("R"));
  await add(move("D"));
  outbox.wasTaken.mockReturnValue(true);
  await answer(undefined);
  await runTimers();
  expect([sent(), queue.idle, listener.onTaken.mock.calls.length]).toEqual([[["R"]], true, 1]);
});

test("stops predicting at an undo past the history that the page holds", () => {
  const { queue } = createQueue({ ...after(["R", "D", "L", "U"]), done: "L U" }, { undo: true, redo: false });
  const undo = () => queue.add({ field: "do", value: "undo" })?.kind;
  expect([undo(), undo(), queue.certain, queue.position.steps]).toEqual(["undone", undefined, false, 3]);
});
