import { randomInt } from "node:crypto";
import { Hono } from "hono";
import { NewClassPage } from "../../../views/classroom/new-class-page.tsx";
import { randomToken } from "../../actions/signing.ts";
import { excerpt } from "../../board/problem.ts";
import {
  CLASS_DAYS,
  type ClassPuzzle,
  cleanName,
  LONGEST_TITLE,
  MOST_PUZZLES,
  newCode,
} from "../../classroom/class.ts";
import { explain } from "../../i18n/languages.ts";
import { DAY_MS } from "../../play/clock.ts";
import { numbers } from "../../puzzles/numbers/index.ts";
import { deal, readSize } from "../../puzzles/numbers/tiles.ts";
import type { Setup } from "../../puzzles/puzzle.ts";
import { readBoard } from "../../puzzles/reading/reader.ts";
import { isBlank, tidy } from "../../puzzles/reading/typed-rows.ts";
import { distanceOf } from "../../puzzles/solver.ts";
import { solveJob } from "../../solving/jobs.ts";
import { type AppEnv, type Ctx, field } from "../../web/context.ts";
import { asRefusal, Refusal } from "../../web/errors.ts";
import { redirect, respond } from "../../web/respond.ts";
import { readPasted } from "../board-source.ts";
import { spend } from "../rates.ts";
import { classIdOf } from "./access.ts";

async function readPuzzle(c: Ctx, text: string, line: number): Promise<ClassPuzzle> {
  const { t } = c.get("visit");
  const { solver, random } = c.get("services");
  const refusal = (reason: string) => new Refusal(422, t.classroom.badLine(line, excerpt(text.trim()), reason));

  const sizeText = /^\s*(?:\S*\/numbers\/)?(\d+\s*[x×*]\s*\d+)\s*$/i.exec(text)?.[1];
  let setup: Setup;
  if (sizeText) {
    const { value: size, problem } = readSize(sizeText);
    if (problem) throw refusal(explain(t, problem));
    setup = { puzzle: numbers, board: deal(size, random) };
  } else {
    const { value, problem } = await readPasted(c, text, readBoard);
    if (problem) throw refusal(explain(t, problem));
    setup = value;
  }
  const { puzzle, board } = setup;
  if (puzzle.isWon(board)) throw refusal(t.editor.alreadySolved);
  const impossible = puzzle.impossibility(board);
  if (impossible) throw refusal(explain(t, impossible));
  const solution = await solver.ask(solveJob(setup));
  if (!solution) throw refusal(explain(t, { code: "noSolution" }));
  return { board: puzzle.writeBoard(board), par: distanceOf(solution) };
}

async function readPuzzles(c: Ctx): Promise<ClassPuzzle[]> {
  const { t } = c.get("visit");
  const lines = [...tidy(field(c, "puzzles")).split("\n"), ...c.get("form").getAll("pick")];
  const wanted = [...lines.entries()].filter(([, text]) => !isBlank(text));
  if (wanted.length === 0) throw new Refusal(422, t.classroom.noPuzzles);
  if (wanted.length > MOST_PUZZLES) throw new Refusal(422, t.classroom.tooManyPuzzles(wanted.length, MOST_PUZZLES));
  // All at once, so that the solver shares its time among them; but the first bad line is the one reported.
  const results = await Promise.allSettled(wanted.map(([index, text]) => readPuzzle(c, text, index + 1)));
  return results.map((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value;
  });
}

/** Gives the teacher's secret. It comes from the form, so that a form sent twice makes one class. */
async function createClass(c: Ctx): Promise<string> {
  const { store, signer, clock } = c.get("services");
  const secret = signer.sign("teacher", `${c.get("player").id} ${c.get("form")}`);
  const id = classIdOf(secret);
  const title = cleanName(field(c, "title"));
  if ([...title].length > LONGEST_TITLE) throw new Refusal(422, c.get("visit").t.classroom.longName(LONGEST_TITLE));
  const puzzles = await readPuzzles(c);
  spend(c, "newClasses");
  const settings = {
    id,
    title,
    puzzles,
    hints: !!field(c, "hints"),
    ranking: false,
    locked: false,
    expiresAt: clock() + CLASS_DAYS * DAY_MS,
  };
  for (let tries = 0; tries < 10; tries++) {
    const made = await store.classes.create({ ...settings, code: newCode((limit) => randomInt(limit)) });
    if (made || (await store.classes.find("id", id, clock()))) return secret;
  }
  throw new Refusal(409, c.get("visit").t.errors.badForm);
}

export const creatingRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/classes/new", (c) => {
    const form = new URLSearchParams({ puzzles: c.req.query("puzzles") ?? "", hints: "on" });
    return respond(c, NewClassPage({ visit: c.get("visit"), form, formKey: randomToken() }));
  })

  .post("/classes/new", async (c) => {
    try {
      return redirect(c, `/teacher/${await createClass(c)}`);
    } catch (error) {
      const { message, status } = asRefusal(c, error);
      return respond(
        c,
        NewClassPage({ visit: c.get("visit"), form: c.get("form"), formKey: randomToken(), problem: message }),
        status,
      );
    }
  });
