import { count } from "./board.ts";

/** Score, stars, records and the ladder of openings. */
export const progress = {
  score: "Score",
  stars: (stars: number): string => `${stars} of 3 stars`,
  points: (points: number): string => count(points, "point"),
  earned: (stars: number, points: number): string => `${count(stars, "star")}, ${count(points, "point")}.`,
  par: (moves: number): string => `Par ${moves}`,
  best: (moves: number): string => `Best ${moves}`,
  easiest: (moves: number): string => `The easiest level: just ${moves} moves`,
  campaignIsHard: (moves: number): string => `The campaign is harder: it starts at ${moves} moves.`,
  learnFirst: "Learn how, step by step",
  /** The two characters of the seal that is stamped at a win. */
  seal: "過關",

  ladder: "Cao Cao’s flight: 352 openings",
  opening: (number: number): string => `Opening ${number}`,
  chapter: (number: number): string => `Chapter ${number}`,
  chapters: [
    "Fire at Red Cliffs",
    "The Woods of Wulin",
    "Zhao Yun’s Ambush",
    "Rain at Dawn",
    "Gourd Valley",
    "Smoke at the Fork",
    "The Muddy Track",
    "Huarong Pass",
    "An Old Debt",
    "Refuge at Nanjun",
    "Home to Xuchang",
  ],
  range: (low: number, high: number): string => `${low}–${high} moves`,
  cleared: (done: number, all: number): string => `${done} of ${all} cleared`,

  records: "Your records",
  recordColumns: ["Size", "Fewest steps", "Best time"],
  recordsHelp: "Records count your first try at a new deal, with no help and no restart.",

  endGame: "End game",
  finalScore: "Final score",
  tally: (levels: number, stars: number): string => `${count(levels, "level")} cleared, with ${count(stars, "star")}.`,
  endWarning: "Ending signs you out of this computer, so that the next player starts clean. Nothing is erased.",
  confirmEnd: "End and leave",
  keepPlaying: "Keep playing",
};

export const sound = {
  music: "Music",
  inNewTab: "Music (opens in a new tab)",
  effects: "Sound effects",
  keepOpen: "Leave this tab open, and the music will go on while you play in the other.",
  pieces: { menu: "Mountains in Mist", play: "The River at Night" },
};
