import type { Problem } from "../../src/board/problem.ts";
import { playPath } from "../../src/play/links.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import type { Markup, Visit } from "../shared/visit.ts";

/** Offers to convert a board that can be solved only for the goal with the gap first. */
export function TurnedOffer({ visit, problem }: { visit: Visit; problem?: Problem }): Markup {
  const turned = problem?.code === "oddPermutation" && problem.turned && openBoard(problem.turned);
  return (
    <>
      {turned && (
        <p>
          <a class="button primary" id="turned" href={playPath(turned.puzzle, turned.board)}>
            {visit.t.notations.playTurned}
          </a>
        </p>
      )}
    </>
  );
}
