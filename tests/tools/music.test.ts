import { statSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { seeded } from "../../src/puzzles/random.ts";
import { blocked, slide, win } from "../../src/tools/music/effects.ts";
import { readVoice } from "../../src/tools/music/notation.ts";
import { perform, secondAt } from "../../src/tools/music/perform.ts";
import { MENU, PLAY } from "../../src/tools/music/score.ts";
import { RATE } from "../../src/tools/music/signal.ts";
import { GUQIN, GUZHENG, pluck } from "../../src/tools/music/string.ts";

const decibels = (samples) => 20 * Math.log10(samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0));
const mean = (samples) => samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
const bytes = (name) => statSync(`static/audio/${name}.mp3`).size;

/** The pitch in semitones above 110 Hz, from the lag at which the wave best repeats within an octave. */
function pitchOf(samples, second) {
  const start = Math.round(second * RATE);
  const window = samples.subarray(start, start + 3000);
  const lags = Array.from({ length: 160 }, (_, i) => 155 + i);
  const errors = lags.map((lag) => mean(window.map((sample, i) => (sample - samples[start + i + lag]) ** 2)));
  return 12 * Math.log2(RATE / lags[errors.indexOf(Math.min(...errors))] / 110);
}

describe.each([
  { name: "menu", score: MENU, home: 0, bitrate: 48 },
  { name: "play", score: PLAY, home: 9, bitrate: 40 },
])("the $name piece", ({ name, score, home, bitrate }) => {
  const bars = score.melody.split("|");
  const degree = (pitch) => (pitch + 48) % 12;

  test("is pentatonic, and both voices end on the home note in the same bar", () => {
    const voices = [score.melody, score.bass].map((voice) => readVoice(voice).flatMap((note) => note.pitches));
    expect(new Set(voices.flat().map(degree))).toEqual(new Set([0, 2, 4, 7, 9]));
    expect(voices.map((pitches) => degree(pitches.at(-1)))).toEqual([home, home]);
    expect(score.bass.split("|")).toHaveLength(bars.length);
  });

  test("lasts 45 to 90 seconds, as does its committed file of at most 400 kB", () => {
    const seconds = secondAt(score, bars.length * 4) + score.tail;
    expect(seconds).toBeGreaterThan(45);
    expect(seconds).toBeLessThan(90);
    expect((bytes(name) * 8) / (bitrate * 1000)).toBeCloseTo(seconds, 0);
    expect(bytes(name)).toBeLessThanOrEqual(400_000);
  });

  test("comes out of silence and dies back into it, as its last bar shows", () => {
    const samples = perform({ ...score, melody: bars.at(-1), bass: score.bass.split("|").at(-1) });
    expect(decibels(samples)).toBeCloseTo(score.peak);
    expect(decibels(samples.subarray(0, RATE / 10))).toBeLessThan(-80);
    expect(decibels(samples.subarray(-RATE / 10))).toBeLessThan(-80);
  });
});

test("a note outside the scale, a stray word and a short bar are refused", () => {
  expect(() => readVoice("1 2 3 4")).toThrow("pentatonic");
  expect(() => readVoice("1 2 3 x")).toThrow('"x"');
  expect(() => readVoice("1:4 | 1 2 3")).toThrow("Bar 2");
});

test.each([GUZHENG, GUQIN])("a plucked string sounds its pitch, slides to the next, and stops (%#)", (instrument) => {
  const [note] = readVoice("2>5:4");
  const samples = pluck(instrument, { ...note, key: 110, held: 1, rings: 1.5 }, seeded(1));
  expect(samples).toHaveLength(1.5 * RATE);
  expect(pitchOf(samples, 0.15)).toBeCloseTo(2, 0.7);
  expect(pitchOf(samples, 0.7)).toBeCloseTo(7, 0.7);
  expect(decibels([samples[0], samples.at(-1)])).toBeLessThan(-80);
});

test.each([
  { name: "slide", render: slide, longest: 0.15 },
  { name: "blocked", render: blocked, longest: 0.3 },
  { name: "win", render: win, longest: 2.5 },
])("the $name sound is short, repeatable, below -3 dBFS and free of clicks", ({ name, render, longest }) => {
  const samples = render();
  expect(samples.length / RATE).toBeLessThan(longest);
  expect(render().every((sample, i) => sample === samples[i])).toBe(true);
  expect(decibels(samples)).toBeLessThan(-3);
  expect(decibels(samples)).toBeGreaterThan(-12);
  expect(Math.abs(mean(samples))).toBeLessThan(0.001);
  expect(decibels([samples[0], samples.at(-1)])).toBeLessThan(-80);
  expect(bytes(name)).toBeLessThan(20_000);
});
