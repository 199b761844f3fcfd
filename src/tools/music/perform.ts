import { seeded } from "../../puzzles/random.ts";
import { BEATS_IN_BAR, readVoice } from "./notation.ts";
import type { Score } from "./score.ts";
import { finish, inRoom, mixInto, silence } from "./signal.ts";
import { pluck } from "./string.ts";

/** The piece starts from silence, so that the gap in a loop cannot be heard. */
const LEAD_IN = 0.2;
const SLOWING_BEATS = 8;
const BASS_GAIN = 0.5;
const BASS_OVERHANG = 2;

/** The second at which a beat falls: in steady time, then slowing into the cadence. */
export function secondAt(score: Score, beat: number): number {
  const late = Math.max(0, beat - (beatsIn(score) - SLOWING_BEATS));
  return LEAD_IN + ((beat + 0.02 * late * late) * 60) / score.beatsPerMinute;
}

export function perform(score: Score): Float32Array {
  const { instrument, key, tail } = score;
  const random = seeded(208);
  const end = beatsIn(score);
  const track = silence(secondAt(score, end) + tail);
  for (const [voice, gain, overhang] of [
    [score.melody, 1, instrument.overhang],
    [score.bass, BASS_GAIN, BASS_OVERHANG],
  ] as const) {
    const notes = readVoice(voice);
    for (const [i, note] of notes.entries()) {
      const start = secondAt(score, note.beat);
      const held = secondAt(score, note.beat + note.beats) - start;
      const struckAgain = notes[i + 1]?.pitches[0] === note.pitches[0];
      const free = note.touch === "harmonic" || note.beat >= end - BEATS_IN_BAR;
      const rings = held + (struckAgain ? 0.15 : free ? tail : overhang);
      // Small random changes of force and timing make the playing sound human.
      const force = note.force * (0.9 + 0.15 * random());
      mixInto(track, pluck(instrument, { ...note, force, key, held, rings }, random), start + 0.016 * random(), gain);
    }
  }
  return finish(inRoom(track, 2, 0.45), tail, score.peak);
}

function beatsIn(score: Score): number {
  return score.melody.split("|").length * BEATS_IN_BAR;
}
