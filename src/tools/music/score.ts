import { GUQIN, GUZHENG, type Instrument } from "./string.ts";

export interface Score {
  instrument: Instrument;
  /** The frequency of degree 1, in hertz. */
  key: number;
  beatsPerMinute: number;
  /** Seconds after the last bar, for the cadence to die away. */
  tail: number;
  /** The level of the loudest sample, in dBFS. */
  peak: number;
  /** Both voices are in the notation of notation.ts, a phrase or half a phrase to a line. */
  melody: string;
  bass: string;
}

/** Gong mode on D. An opening sweep, then statement, answer, development, and a cadence led by harmonics. */
export const MENU: Score = {
  instrument: GUZHENG,
  key: 293.66,
  beatsPerMinute: 68,
  tail: 2.5,
  peak: -7,
  melody: `
    1'o:.5 5'o:.5 1''o:1.5 5,,..3:1.5 |
    5~:1.5 6:.5 /1' 2':.5 3':.5 | 2':.75 1':.25 6:.5 1':.5 5~:2 |
    3 5:.5 6:.5 1':.5 6:.5 5:.5 3:.5 | 2:.5 3:.25 5:.25 /3 2~:2 |
    5~:1.5 6:.5 /1' 2':.5 3':.5 | 5':.75 3':.25 2':.5 1':.5 6~:2 |
    5:.5 6>1' 6:.5 5:.5 3:.5 2:.5 3:.5 | 2:.75 1:.25 6,:.5 2:.5 1~ 2..5' |
    6'*:2 5':.5 3':.5 5'~ | 3'*:1.5 2':.5 1':.5 2':.5 /3' |
    2':.5 3':.25 2':.25 1':.5 6:.5 1':.5 2':.25 1':.25 6:.5 5:.5 | 3:.5 5:.5 6:.5 2':.5 5~:2 |
    5o:1.5 6o:.5 1'o 2'o:.5 3'o:.5 | 2'o 6o 5o 3'..5 |
    3 5:.5 6:.5 /3 2~:.5 6,:.5 | 1~:2 1'o:2`,
  bass: `
    0:4 |
    1,:.5 5,:.5 1 3,:.5 5,:1.5 | 6,, 3, 5,,:.5 2,:.5 5,:.5 6,:.5 |
    6,,:.5 3,:.5 6, 1, 5, | 2,:2 5,,:.5 2,:.5 5,:.5 6,:.5 |
    1,:.5 5,:.5 1 3,:.5 5,:1.5 | 3, 5, 6,,:.5 3,:.5 6,:.5 1:.5 |
    1, 5, 6,, 3, | 5,,:2 1,:2 |
    6,,:.5 3,:.5 6,:.5 1:.5 3 6, | 1,:.5 5,:.5 1:.5 2:.5 3 5, |
    2,:.5 6,:.5 2 6,,:.5 3,:.5 6, | 1, 2, 5,,:.5 2,:.5 5, |
    1,:4 | 2,:2 5,,:2 |
    6,, 3, 5,,:2 | 1,,:.125 5,,:.125 1,:3.75`,
};

/** Yu mode on D. Statement, answer, an echo in harmonics, a climb on the stopped string, and the way home. */
export const PLAY: Score = {
  instrument: GUQIN,
  key: 174.61,
  beatsPerMinute: 52,
  tail: 3,
  peak: -9,
  melody: `
    6,:2 /3~:2 | 2>3 2:.5 1:.5 2~:2 | 1 6,>1>6,:1.5 5,:.5 /6, | 3,~:3 0 |
    6,:2 /3 5 | 6>5:1.5 3:.5 2>3~:2 | 2:.5 1:.5 /2 1>6, 5, | 6,~:3 0 |
    6o 3'o:2 2'o:.5 1'o:.5 | 2'o 5'o 3'o:2 |
    /6~:1.5 1':.5 6>5 3>5 | 3:.5 2:.5 1>2 /3~:2 |
    2>1:1.5 6,:.5 5,>6, 1~ | 6,~:2 3'o 6o`,
  bass: `
    6,,:4 | 0:3 2, | 0:4 | 0:2 6,,:2 |
    0:2 1,:2 | 0:2 5,,:2 | 0:4 | 6,,:2 3,:2 |
    0:4 | 0:3 6,,..5, |
    6,,:4 | 0:2 1,:2 |
    2,:4 | 6,,:4`,
};
