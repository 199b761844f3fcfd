export const RATE: number = 32_000;

export function silence(seconds: number): Float32Array {
  return new Float32Array(Math.round(seconds * RATE));
}

/** Rises from 0 to 1 as `along` does, with no corner at either end. */
export function ease(along: number): number {
  return along <= 0 ? 0 : along >= 1 ? 1 : along * along * (3 - 2 * along);
}

export function mixInto(track: Float32Array, sound: Float32Array, seconds: number, gain: number): void {
  const start = Math.round(seconds * RATE);
  const count = Math.min(sound.length, track.length - start);
  for (let i = 0; i < count; i++) track[start + i] += sound[i] * gain;
}

/** Rings at `hertz` when struck by `input`, falling to 1/e in `decay` seconds. It passes no DC. */
export function resonate(input: Float32Array, hertz: number, decay: number): Float32Array {
  const radius = Math.exp(-1 / (decay * RATE));
  const turn = 2 * radius * Math.cos((2 * Math.PI * hertz) / RATE);
  let last = 0;
  let before = 0;
  return input.map((sample) => {
    const next = sample + turn * last - radius * radius * before;
    const output = (next - before) / 2;
    before = last;
    last = next;
    return output;
  });
}

/** Adds a Schroeder reverb: damped echoes of unrelated lengths, smeared by all-pass filters. */
export function inRoom(dry: Float32Array, seconds: number, wetness: number): Float32Array {
  let wet = new Float32Array(dry.length);
  for (const delay of [809, 877, 937, 1049, 1151, 1249, 1361, 1499]) {
    const feedback = 0.001 ** (delay / RATE / seconds);
    const line = new Float32Array(delay);
    let dulled = 0;
    for (let i = 0; i < dry.length; i++) {
      const echo = line[i % delay];
      dulled += 0.6 * (echo - dulled);
      line[i % delay] = dry[i] + dulled * feedback;
      wet[i] += echo / 8;
    }
  }
  for (const delay of [401, 317, 163]) {
    const line = new Float32Array(delay);
    wet = wet.map((sample, i) => {
      const output = line[i % delay] - 0.6 * sample;
      line[i % delay] = sample + 0.6 * output;
      return output;
    });
  }
  return dry.map((sample, i) => sample + wet[i] * wetness);
}

/** Fades the last `fade` seconds to nothing, and sets the loudest sample to `peak` dBFS. */
export function finish(track: Float32Array, fade: number, peak: number): Float32Array {
  const faded = track.map((sample, i) => sample * ease((track.length - 1 - i) / (fade * RATE)));
  const gain = 10 ** (peak / 20) / faded.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return faded.map((sample) => sample * gain);
}
