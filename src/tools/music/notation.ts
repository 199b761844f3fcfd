/**
 * Numbered notation (简谱), one word a note, with `|` between bars:
 *
 *   5  1'  6,   degrees 1 2 3 5 6; each ' is an octave up and each , an octave down; 0 is a rest
 *   5:1.5       the length in beats, 1 if left out
 *   /3          slide up into the note from the degree below
 *   3>5>3       one pluck, then slides that share the length
 *   5~  5o  5*  vibrato, harmonic, tremolo
 *   5,..5'      a glissando across every string between the two
 */

export const BEATS_IN_BAR: number = 4;

export interface Note {
  beat: number;
  beats: number;
  /** Semitones above degree 1: the plucked pitch, then any that it slides to. */
  pitches: number[];
  /** Semitones below its pitch that the note starts from. */
  scoop: number;
  touch: "plain" | "vibrato" | "harmonic";
  force: number;
}

const DEGREES: Record<string, number> = { 1: 0, 2: 2, 3: 4, 5: 7, 6: 9 };
const STRINGS = [-24, -12, 0, 12, 24].flatMap((octave) => Object.values(DEGREES).map((step) => octave + step));
const WORD = /^(\/?)([\d',>.]+)([~o*]?)(?::([\d.]+))?$/;
const TREMOLO_PER_BEAT = 10;

/** Reads one voice, and throws at a note outside the scale or a bar of the wrong length. */
export function readVoice(text: string): Note[] {
  return text.split("|").flatMap((bar, index) => {
    const notes: Note[] = [];
    let beat = index * BEATS_IN_BAR;
    for (const word of bar.trim().split(/\s+/)) {
      const [, scoop, names, mark, length = "1"] = WORD.exec(word) ?? [];
      if (!names) throw new Error(`Cannot read "${word}".`);
      if (names !== "0") notes.push(...plucks(names, mark, scoop === "/", beat, Number(length)));
      beat += Number(length);
    }
    if (beat !== (index + 1) * BEATS_IN_BAR) throw new Error(`Bar ${index + 1} is not ${BEATS_IN_BAR} beats long.`);
    return notes;
  });
}

function plucks(names: string, mark: string, scooped: boolean, beat: number, beats: number): Note[] {
  const pitches = names.split(/>|\.\./).map(semitones);
  const [first, last] = pitches;
  const note: Note = {
    beat,
    beats,
    pitches,
    scoop: scooped ? first - STRINGS[STRINGS.indexOf(first) - 1] : 0,
    touch: mark === "~" ? "vibrato" : mark === "o" ? "harmonic" : "plain",
    // Passing notes and those off the beat are played more lightly.
    force: (beats < 0.5 ? 0.7 : beats < 1 ? 0.85 : 1) * (Number.isInteger(beat) ? 1 : 0.88),
  };
  if (names.includes("..")) {
    const swept = STRINGS.filter((pitch) => (pitch - first) * (pitch - last) <= 0);
    return run(note, first < last ? swept : swept.reverse(), (along) => 0.25 + 0.3 * along);
  }
  if (mark === "*") {
    const repeated = Array<number>(Math.round(beats * TREMOLO_PER_BEAT)).fill(first);
    return run(note, repeated, (along) => (along ? 0.3 + 0.2 * Math.sin(Math.PI * along) : 0.8));
  }
  return [note];
}

function run(note: Note, pitches: number[], force: (along: number) => number): Note[] {
  const beats = note.beats / pitches.length;
  return pitches.map((pitch, i) => ({
    ...note,
    beat: note.beat + i * beats,
    beats,
    pitches: [pitch],
    force: force(i / pitches.length),
  }));
}

function semitones(name: string): number {
  const step = DEGREES[name[0]];
  if (step === undefined) throw new Error(`"${name}" is not in the pentatonic scale.`);
  return [...name.slice(1)].reduce((pitch, mark) => pitch + (mark === "'" ? 12 : -12), step);
}
