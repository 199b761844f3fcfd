import type { Seat } from "../../classroom/class.ts";
import { newGame } from "../../play/game.ts";
import { openBoard } from "../../puzzles/registry/puzzles.ts";
import type { Start } from "../games/start-game.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";

export async function startClassPuzzle({ store }: Services, seat: Seat, slot: number): Promise<ActionResult<Start>> {
  const puzzle = (await store.sets.ofClass(seat.class.id))
    .flatMap(({ puzzles }) => puzzles)
    .find((each) => each.slot === slot);
  if (!puzzle) return { problem: { code: "noPage" } };
  const underWay = (await store.games.ofPupils([seat.pupil.id])).find((game) => game.slot === slot && !game.won);
  const assignment = { pupil: seat.pupil.id, slot };
  const game = { ...newGame(openBoard(puzzle.board)), assignment, coaching: { par: puzzle.par } };
  return { value: { game, underWay: underWay?.id, seat } };
}
