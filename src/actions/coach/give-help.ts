import { partialGoal } from "../../board/goal.ts";
import { giveHint, keptSolution, lastPiece, withPlan } from "../../play/coach.ts";
import { type Game, setupNow, withAttempt, withCoaching } from "../../play/game.ts";
import type { Help } from "../../play/help.ts";
import type { Report } from "../../play/report.ts";
import { hasMetStage, keptStage, setStage, teach } from "../../play/teach.ts";
import { refused, type Turn } from "../../play/turn.ts";
import { distanceOf, type Solution, type Stage, type StageOptions } from "../../puzzles/solver.ts";
import { stagesJob } from "../../solving/jobs.ts";
import { SolverBusy } from "../../solving/worker-queue.ts";
import type { Services } from "../services.ts";
import { findWay } from "./find-way.ts";

/** Gives the help that a player asked for, and records that they had it. Par is always allowed. */
export async function giveHelp(services: Services, game: Game, help: Help, allowed: boolean): Promise<Turn> {
  if (help !== "par" && !game.attempt.won && !allowed) return refused(game, { code: "noHelp" });
  if (help === "review") {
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
  const par = found && distanceOf(found);
  return { game: withCoaching(game, { par }), report: { kind: "par", par } };
}

async function showTheWay(services: Services, game: Game, help: "hint" | "solution"): Promise<Turn> {
  const solution = keptSolution(game) ?? (await findWay(services, setupNow(game), lastPiece(game)));
  if (!solution) return refused(game, { code: "noSolution" });
  const coached = await keepingPar(services, game, solution);
  if (help === "hint") return giveHint(coached, solution);
  return { game: withPlan(coached, solution), report: { kind: "opened", page: help } };
}

/** If the solution is not proved shortest, stores an estimated par with the game, so that every page shows the same. */
async function keepingPar(services: Services, game: Game, way: Solution): Promise<Game> {
  const { position, coaching } = game.attempt;
  if (way.optimal || partialGoal(game.setup.board) || coaching.par) return game;
  const found = position.steps === 0 ? way : await findWay(services, game.setup);
  return withCoaching(game, { par: found && distanceOf(found) });
}

async function teachStage(services: Services, game: Game): Promise<Turn> {
  const { stage: set } = game.attempt.coaching;
  const begun = set && { goal: set.goal, tiles: set.tiles, technique: set.technique };
  const stage = keptStage(game) ?? (await firstStage(services, game, begun));
  return stage ? teach(game, stage) : refused(game, { code: "noSolution" });
}

async function firstStage({ solver }: Services, game: Game, begun?: StageOptions["begun"]): Promise<Stage | undefined> {
  return (await solver.ask(stagesJob(setupNow(game), { lastMoved: lastPiece(game), most: 1, begun }))).at(0);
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
    const stage = allowed ? await firstStage(services, game) : undefined;
    const next = stage && setStage(game, stage);
    return next ? { game: next.game, reports: [praise, next.report] } : { game, reports: [praise] };
  } catch (error) {
    if (error instanceof SolverBusy) return { game, reports: [praise, refused(game, { code: "solverBusy" }).report] };
    throw error;
  }
}
