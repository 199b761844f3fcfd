import { seeded } from "../../puzzles/random.ts";
import { readVoice } from "./notation.ts";

import { finish, inRoom, mixInto, RATE, resonate, silence } from "./signal.ts";
import { GUZHENG, pluck } from "./string.ts";

type Mode = [hertz: number, decay: number, level: number];

/** A piece brushes across the tray and taps its neighbour. Soft, since it is heard on every move. */
export function slide(): Float32Array {
  const random = seeded(1);
  const track = silence(0.1);
  const friction = silence(0.05).map((_, i, { length }) => (random() - 0.5) * Math.sin((Math.PI * i) / length));
  mixInto(track, resonate(resonate(friction, 900, 0.0005), 1500, 0.0003), 0, 0.012);
  const tap = knock(0.0005, [
    [640, 0.012, 1],
    [1180, 0.008, 0.7],
    [2050, 0.004, 0.5],
  ]);
  mixInto(track, tap, 0.04, 1);
  return finish(track, 0.02, -9);
}

/** A dull knock and its rebound, with enough above 300 Hz for a phone's speaker. */
export function blocked(): Float32Array {
  const track = silence(0.22);
  const thud = knock(0.002, [
    [165, 0.028, 1],
    [290, 0.022, 0.9],
    [440, 0.014, 0.8],
  ]);
  mixInto(track, thud, 0.002, 1);
  mixInto(track, thud, 0.08, 0.3);
  return finish(track, 0.05, -6);
}

/** A sweep up the strings to an open chord on D, the home note of both pieces. */
export function win(): Float32Array {
  const random = seeded(2);
  const track = silence(2.2);
  for (const note of readVoice("5,..1':2 2':.5 5':.5 1:.125 5:.125 1'':.75")) {
    const start = note.beat * 0.25;
    const stroke = { ...note, key: 293.66, held: 1, rings: note.beat < 2 ? 0.7 : 2.2 - start };
    mixInto(track, pluck(GUZHENG, stroke, random), start, 1);
  }
  return finish(inRoom(track, 1.4, 0.4), 0.8, -4);
}

/** Strikes a block of wood; the longer the contact, the duller the sound. */
function knock(contact: number, modes: Mode[]): Float32Array {
  const width = contact * RATE;
  const blow = silence(0.2).map((_, i) => (i < width ? Math.sin((Math.PI * i) / width) / width : 0));
  const sound = silence(0.2);
  for (const [hertz, decay, level] of modes) mixInto(sound, resonate(blow, hertz, decay), 0, level);
  return sound;
}
