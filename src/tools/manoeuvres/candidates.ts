import { MANOEUVRES, type Pattern } from "../../puzzles/klotski/manoeuvres.ts";
import { isLying, isSoldier, type Move } from "../../puzzles/klotski/seen-moves.ts";
import { shapeOf } from "../../puzzles/klotski/text.ts";

const isStanding = ({ from }: Move) => shapeOf(from) === "V";
const follow = (run: readonly Move[]) => run.every((move, i) => i === 0 || move.entered === run[i - 1].left);

/** Patterns that were tried, and that the course does not teach as manoeuvres. */
const UNTAUGHT: Record<string, Pattern> = {
  "three standing generals step along": (run) => run.length === 3 && run.every(isStanding) && follow(run),
  "two lying generals step along": (run) => run.length === 2 && run.every(isLying) && follow(run),
  "a soldier turns a corner": ([move, more]) =>
    !more && isSoldier(move) && move.from.x !== move.to.x && move.from.y !== move.to.y,
  "a general slides two cells": ([move, more]) =>
    !more && !isSoldier(move) && Math.abs(move.from.x - move.to.x) + Math.abs(move.from.y - move.to.y) === 2,
};

export const CANDIDATES: Record<string, Pattern> = { ...MANOEUVRES, ...UNTAUGHT };
