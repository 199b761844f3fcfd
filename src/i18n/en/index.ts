import { blocks } from "./blocks.ts";
import { board } from "./board.ts";
import { challenge } from "./challenge.ts";
import { classroom } from "./classroom.ts";
import { club } from "./club.ts";
import { coach } from "./coach.ts";
import { daily } from "./daily.ts";
import { ear } from "./ear.ts";
import { editor } from "./editor.ts";
import { glance } from "./glance.ts";
import { guide } from "./guide.ts";
import { joining } from "./joining.ts";
import { laptop } from "./laptop.ts";
import { learn } from "./learn.ts";
import { map } from "./map.ts";
import { notations } from "./notations.ts";
import { commands, play, puzzles } from "./play.ts";
import { players } from "./players.ts";
import { practice } from "./practice.ts";
import { problems } from "./problems.ts";
import { progress, sound } from "./progress.ts";
import { pupil } from "./pupil.ts";
import { race } from "./race.ts";
import { refusals } from "./refusals.ts";
import { roster } from "./roster.ts";
import { sets } from "./sets.ts";
import { settings } from "./settings.ts";
import { share } from "./share.ts";
import { errors, site } from "./site.ts";
import { speed } from "./speed.ts";
import { story } from "./story.ts";
import { teach } from "./teach.ts";

export const en = {
  site,
  settings,
  errors,
  laptop,
  board,
  blocks,
  problems,
  refusals,
  puzzles,
  play,
  commands,
  share,
  challenge,
  coach,
  teach,
  practice,
  learn,
  daily,
  progress,
  story,
  sound,
  guide,
  ear,
  editor,
  notations,
  map,
  glance,
  classroom,
  sets,
  roster,
  club,
  players,
  race,
  speed,
  pupil,
  joining,
};

/** The English catalogue defines the keys, and the compiler checks that the other languages have the same ones. */
export type Catalogue = typeof en;
