import type { Random } from "../../puzzles/random.ts";
import type { Note } from "./notation.ts";
import { ease, mixInto, RATE, resonate, silence } from "./signal.ts";

export interface Instrument {
  /** Seconds in which the fundamental of a 220 Hz string falls to 1/e. */
  sustain: number;
  /** Partials above this frequency start weaker and die sooner. */
  brightness: number;
  /** Where the string is plucked, as a share of its length. */
  pluckAt: number;
  /** Seconds that a melody note rings on under the next. */
  overhang: number;
  vibratoHertz: number;
  /** Resonances of the wooden box, in hertz. */
  body: number[];
}

/** Steel strings, plucked with picks near the bridge and left to ring. */
export const GUZHENG: Instrument = {
  sustain: 1.25,
  brightness: 2800,
  pluckAt: 0.13,
  overhang: 1.3,
  vibratoHertz: 5.2,
  body: [190, 420, 880, 1900],
};

/** Long silk strings, plucked with the finger and stopped by the next note. */
export const GUQIN: Instrument = {
  sustain: 1.7,
  brightness: 1500,
  pluckAt: 0.11,
  overhang: 0.5,
  vibratoHertz: 3.8,
  body: [130, 310, 620, 1150],
};

export interface Stroke extends Pick<Note, "pitches" | "scoop" | "touch" | "force"> {
  /** The frequency of pitch 0, in hertz. */
  key: number;
  /** The written length in seconds, over which slides and vibrato are spread. */
  held: number;
  /** Seconds until the string is still. */
  rings: number;
}

const HIGHEST_PARTIAL = 7500;
const STIFFNESS = 0.00004;

/** Sums decaying partials, which unlike a delay line stay exactly in tune through a slide. */
export function pluck(instrument: Instrument, stroke: Stroke, random: Random): Float32Array {
  const sound = silence(stroke.rings);
  let turned = 0;
  const phases = Float64Array.from(sound, (_, i) => {
    turned += (2 * Math.PI * stroke.key * 2 ** (pitchAt(instrument, stroke, i / RATE) / 12)) / RATE;
    return turned;
  });

  const hertz = stroke.key * 2 ** (stroke.pitches[0] / 12);
  const harmonic = stroke.touch === "harmonic";
  const pluckAt = instrument.pluckAt * (0.9 + 0.2 * random());
  for (let n = 1; n <= (harmonic ? 4 : 32) && n * hertz < HIGHEST_PARTIAL; n++) {
    const height = (n * hertz) / instrument.brightness;
    const shape = harmonic ? 0.6 / n ** 2.6 : Math.sin(Math.PI * n * pluckAt) / n ** 1.05;
    const level = (shape * (0.85 + 0.3 * random())) / (1 + (height / (0.6 + stroke.force)) ** 2);
    const decay = (instrument.sustain * (220 / hertz) ** 0.3) / (1 + 0.07 * (n - 1) + 1.6 * height ** 1.5);
    const ratio = n * Math.sqrt(1 + STIFFNESS * (n * n - 1));
    // A string swings in two planes: one dies fast, and the other lingers and beats slowly against it.
    addPartial(sound, phases, ratio, level * 0.55, decay * 0.3);
    addPartial(sound, phases, ratio * (1 + 0.0006 * random()), level * 0.45, decay * 1.3);
  }

  const nail = silence(0.12).map((_, i) => (random() - 0.5) * Math.exp(-i / (0.003 * RATE)));
  for (const mode of instrument.body) mixInto(sound, resonate(nail, mode, 4 / mode), 0, harmonic ? 0.008 : 0.025);

  const damping = Math.min(0.8, stroke.rings / 2) * RATE;
  return sound.map((sample, i) => sample * stroke.force * ease(i / 64) * ease((sound.length - 1 - i) / damping));
}

function pitchAt({ vibratoHertz }: Instrument, { pitches, scoop, touch, held }: Stroke, seconds: number): number {
  let pitch = pitches[0] - scoop * (1 - ease((seconds - 0.04) / 0.16));
  const share = held / pitches.length;
  for (let i = 1; i < pitches.length; i++) {
    pitch += (pitches[i] - pitches[i - 1]) * ease((seconds - i * share) / 0.2 + 0.6);
  }
  if (touch !== "vibrato") return pitch;
  const depth = 0.3 * ease((seconds - 0.2) / 0.3) * (1 - ease(seconds / held - 0.4));
  return pitch + depth * Math.sin(2 * Math.PI * vibratoHertz * seconds);
}

function addPartial(sound: Float32Array, phases: Float64Array, ratio: number, level: number, decay: number): void {
  const fall = Math.exp(-1 / (decay * RATE));
  for (let i = 0, left = level; i < sound.length && Math.abs(left) > 0.00005; i++, left *= fall) {
    sound[i] += left * Math.sin(phases[i] * ratio);
  }
}
