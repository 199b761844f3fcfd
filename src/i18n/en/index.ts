import { board } from "./board.ts";
import { classroom } from "./classroom.ts";
import { coach } from "./coach.ts";
import { ear } from "./ear.ts";
import { editor } from "./editor.ts";
import { guide } from "./guide.ts";
import { commands, play, puzzles } from "./play.ts";
import { players } from "./players.ts";
import { problems } from "./problems.ts";
import { progress, sound } from "./progress.ts";
import { refusals } from "./refusals.ts";
import { sets } from "./sets.ts";
import { errors, site } from "./site.ts";

export const en = {
  site,
  errors,
  board,
  problems,
  refusals,
  puzzles,
  play,
  commands,
  coach,
  progress,
  sound,
  guide,
  ear,
  editor,
  classroom,
  sets,
  players,
};

/** English sets the keys, and the compiler holds the other languages to them. */
export type Catalogue = typeof en;
