import { count } from "./board.ts";

/** Score, stars, records and the ladder of openings. */
export const progress = {
  score: "Score",
  stars: (stars: number): string => `${stars} of 3 stars`,
  points: (points: number): string => count(points, "point"),
  earned: (stars: number, points: number): string => `${count(stars, "star")}, ${count(points, "point")}.`,
  oneStar: {
    helped: "You had help, so this win earns one star.",
    begunByFriend: "A friend began this game, so it earns one star.",
    long: (moves: number): string => `Win in ${moves} moves or fewer for a second star.`,
  },
  par: (moves: number): string => `Par ${moves}`,
  best: (moves: number): string => `Best ${moves}`,
  easiest: (moves: number): string => `The easiest level: just ${moves} moves`,
  /** The two characters of the seal that is stamped at a win. */
  seal: "過關",

  ladder: "Cao Cao’s flight",
  opening: (number: number): string => `Opening ${number}`,
  range: (low: number, high: number): string => `${low}–${high} moves`,
  cleared: (done: number, all: number): string => `${done} of ${all} cleared`,

  records: "Your records",
  speedIntro: "Race the clock. After each win you see your time and your averages.",
  speedStart: "Start a 4×4",
  speedSettings: "Settings for speed",
  recordColumns: ["Size", "Fewest steps", "Best time"],
  recordsHelp: "Records count your first try at a new deal, with no help and no restart.",
};

export const sound = {
  music: "Music",
  inNewTab: "Music (opens in a new tab)",
  keepOpen: "Leave this tab open, and the music will go on while you play in the other.",
  pieces: { menu: "Mountains in Mist", play: "The River at Night" },
};
