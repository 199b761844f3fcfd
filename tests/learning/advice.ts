import { advance, covers } from "../../src/board/board.ts";
import { allCells, cellName } from "../../src/board/cells.ts";

// What it means for a solution to show each piece of advice. Each takes the moves of `replay`.

const area = ({ w, h }) => w * h;
const cellsOf = (board, pieces) =>
  allCells(board)
    .filter((cell) => pieces.some((piece) => covers(piece, cell)))
    .map(cellName);
const mover = ({ before, steps }) => before.pieces[steps[0].piece];
const after = ({ before, steps }) => advance(before, steps);
const moved = (move) => after(move).pieces[move.steps[0].piece];
const without = (cells, others) => cells.filter((cell) => !others.includes(cell));
const entered = (move) => without(cellsOf(move.before, [moved(move)]), cellsOf(move.before, [mover(move)]));
const left = (move) => without(cellsOf(move.before, [mover(move)]), cellsOf(move.before, [moved(move)]));
const areSoldiers = (moves) => moves.length === 2 && moves.every((move) => area(mover(move)) === 1);
const same = (a, b) => a.toSorted().join() === b.toSorted().join();
const touch = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;

/** Soldiers move only two at a time, from side by side to side by side, and a general moves too. */
function keepsPairs(moves) {
  const marches = moves.filter((move) => area(mover(move)) === 1);
  const together = (first, i) => {
    const second = marches[i + 1];
    return (
      moves[moves.indexOf(first) + 1] === second &&
      touch(mover(first), mover(second)) &&
      touch(moved(first), moved(second))
    );
  };
  return (
    marches.length > 0 &&
    marches.length % 2 === 0 &&
    marches.every((move, i) => i % 2 || together(move, i)) &&
    moves.some((move) => area(mover(move)) === 2)
  );
}

/** Two soldiers step aside, and Cao Cao at once takes the very cells that they left. */
function opensTheRoad(moves) {
  return moves.some((move, i) => {
    const before = moves.slice(Math.max(i - 2, 0), i);
    return area(mover(move)) === 4 && areSoldiers(before) && same(before.flatMap(left), entered(move));
  });
}

/** Two soldiers at once fill the cells that Cao Cao left, and later he moves again. */
function followsBehind(moves) {
  return moves.some((move, i) => {
    const next = moves.slice(i + 1, i + 3);
    const goesOn = moves.slice(i + 3).some((later) => area(mover(later)) === 4);
    return area(mover(move)) === 4 && areSoldiers(next) && same(next.flatMap(entered), left(move)) && goesOn;
  });
}

/** Pieces of two shapes move, all within nine cells at a corner, and Cao Cao stays still. */
function staysInACorner(moves) {
  const places = moves.flatMap((move) => [mover(move), moved(move)]);
  const [x0, y0] = [Math.min(...places.map(({ x }) => x)), Math.min(...places.map(({ y }) => y))];
  const [x1, y1] = [Math.max(...places.map(({ x, w }) => x + w)), Math.max(...places.map(({ y, h }) => y + h))];
  const atCorner = (x0 === 0 || x1 === 4) && (y0 === 0 || y1 === 5);
  return atCorner && (x1 - x0) * (y1 - y0) <= 9 && same([...new Set(places.map(area))], [1, 2]);
}

/** Guan Yu starts across Cao Cao's road, and ends no lower than Cao Cao's head. */
function passesGuanYu(moves) {
  const [start, end] = [moves[0].before, after(moves.at(-1))].map(({ pieces }) =>
    ["cao-cao", "guan-yu"].map((name) => pieces.find((piece) => piece.name === name)),
  );
  return start[1].y >= start[0].y + 2 && Math.abs(start[1].x - start[0].x) < 2 && end[1].y < end[0].y + 2;
}

export const SHOWS = {
  "soldier-pairs": keepsPairs,
  "soldiers-ahead": opensTheRoad,
  "soldiers-behind": followsBehind,
  "one-corner": staysInACorner,
  "past-guan-yu": passesGuanYu,
};
