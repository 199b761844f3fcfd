import { partialGoal } from "../../board/goal.ts";
import type { Result } from "../../board/problem.ts";
import { giveHint, keptSolution, lastPiece, withPlan } from "../../play/coach.ts";
import { type Game, setupNow, withAttempt, withCoaching } from "../../play/game.ts";
import type { Help } from "../../play/help.ts";
import { isMappable } from "../../play/journey.ts";
import type { Report } from "../../play/report.ts";
import { hasMetStage, keptStage, setStage, teach } from "../../play/teach.ts";
import { refused, type Turn } from "../../play/turn.ts";
import {
  distanceOf,
  isSolution,
  noWayProblem,
  type Solution,
  type Stage,
  type StageOptions,
} from "../../puzzles/solver.ts";
import { cutJob, stagesJob } from "../../solving/jobs.ts";
import { SolverBusy } from "../../solving/worker-queue.ts";
import type { Services } from "../services.ts";
import { findWay } from "./find-way.ts";

/** Gives the help that a player asked for, and records that they had it. Par is always allowed. */
export async function giveHelp(services: Services, game: Game, help: Help, allowed: boolean): Promise<Turn> {
  if (help !== "par" && !game.attempt.won && !allowed) return refused(game, { code: "noHelp" });
  if (help === "map" && !isMappable(game.setup)) return refused(game, { code: "noMap" });
  if (help === "review" || help === "map") {
    return {
      game: withAttempt(game, { helped: game.attempt.helped || !game.attempt.won }),
      report: { kind: "opened", page: help },
    };
  }
  try {
    if (help === "teach") return await teachStage(services, game);
    return await (help === "par" ? tellPar(services, game) : showTheWay(services, game, help));
  } catch (error) {
    if (error instanceof SolverBusy) return refused(game, { code: "solverBusy" });
    throw error;
  }
}

async function tellPar(services: Services, game: Game): Promise<Turn> {
  const found = game.attempt.coaching.par ?? (await findWay(services, game.setup));
  if (found === "unknown") return { game, report: { kind: "par", par: found } };
  const par = found && distanceOf(found);
  return { game: withCoaching(game, { par }), report: { kind: "par", par } };
}

async function showTheWay(services: Services, game: Game, help: "hint" | "solution"): Promise<Turn> {
  const solution = await wayFrom(services, game);
  if (!isSolution(solution)) return refused(game, noWayProblem(game.setup.board, solution));
  const coached = await keepingPar(services, game, solution);
  if (help === "hint") return giveHint(coached, solution);
  return { game: withPlan(coached, solution), report: { kind: "opened", page: help } };
}

async function wayFrom(services: Services, game: Game): ReturnType<typeof findWay> {
  return keptSolution(game) ?? (await findWay(services, setupNow(game), lastPiece(game)));
}

/** If the solution is not proved shortest, stores an estimated par with the game, so that every page shows the same. */
async function keepingPar(services: Services, game: Game, way: Solution): Promise<Game> {
  const { position, coaching } = game.attempt;
  if (way.optimal || partialGoal(game.setup.board) || coaching.par) return game;
  const found = position.steps === 0 ? way : await findWay(services, game.setup);
  return found === "unknown" ? game : withCoaching(game, { par: found && distanceOf(found) });
}

async function teachStage(services: Services, game: Game): Promise<Turn> {
  const { stage: set } = game.attempt.coaching;
  const begun = set && { goal: set.goal, tiles: set.tiles, technique: set.technique };
  const kept = keptStage(game);
  if (kept) return teach(game, kept);
  const { value: next, problem } = await firstStage(services, game, begun);
  return problem ? refused(game, problem) : teach(next.game, next.stage);
}

/** A lettered board's solution may have taken seconds to find, so the game keeps it, and its stages are cut from that. */
async function firstStage(
  services: Services,
  game: Game,
  begun?: StageOptions["begun"],
): Promise<Result<{ game: Game; stage: Stage }>> {
  const setup = setupNow(game);
  const way = setup.board.lettered && (await wayFrom(services, game));
  if (way === null || way === "unknown") return { problem: noWayProblem(setup.board, way) };
  const job = way ? cutJob(setup, way.text, 1) : stagesJob(setup, { lastMoved: lastPiece(game), most: 1, begun });
  const [stage] = await services.solver.ask(job);
  return stage ? { value: { game: way ? withPlan(game, way) : game, stage } } : { problem: { code: "noSolution" } };
}

/** Praises a player who has just met the coach's goal and, if they may still have help, sets the next one. */
export async function followUp(
  services: Services,
  played: Game,
  allowed: boolean,
): Promise<{ game: Game; reports: Report[] }> {
  if (!hasMetStage(played)) return { game: played, reports: [] };
  const game = withCoaching(played, { stage: undefined });
  if (game.attempt.won) return { game, reports: [] };
  const praise: Report = { kind: "stageMet" };
  try {
    const found = allowed ? (await firstStage(services, game)).value : undefined;
    const next = found && setStage(found.game, found.stage);
    return next ? { game: next.game, reports: [praise, next.report] } : { game, reports: [praise] };
  } catch (error) {
    if (error instanceof SolverBusy) return { game, reports: [praise, refused(game, { code: "solverBusy" }).report] };
    throw error;
  }
}
