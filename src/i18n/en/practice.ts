/** Learning from one's own game: the review by stage, and trying costly moves again. */
export const practice = {
  title: "Try again from here",
  findBetter: "Find a better move.",
  played: (number: number, move: string): string => `Your move ${number} was ${move}.`,
  right: (move: string): string => `Yes! ${move}. That is a best move.`,
  wrong: (move: string): string => `${move}: good try, but there is a better move. Have another go.`,
  shown: (move: string): string => `A best move is ${move}. Try it!`,
  partial: (move: string): string => `${move}: a good start. Keep going!`,
  tooFar: "In your game, you went too far this way.",
  showBetter: "Show a better move",
  showMe: "Show me",
  next: "Next one",
  finish: "Finish",
  left: (count: number): string => (count ? `${count} more after this one.` : "This is the last one."),
  noScore: "This is only practice, so your score stays as it is.",
  over: "There are no more moves to try again.",
  tally: (found: number, all: number): string => `You found ${found} of ${all} by yourself.`,
  playAgain: "Play this board again",
  toGame: "Back to your game",
  toReview: "Back to the review",

  byStage: "Stage by stage",
  part: (row?: number): string => (row ? (row === 1 ? "Top row" : `Row ${row}`) : "Last two rows"),
  longer: (part: string, played: string, wouldDo: number): string => `${part}: ${played}, ${wouldDo} would do.`,
  asGood: (part: string, played: string): string => `${part}: ${played}. Well done!`,
  unfinished: (part: string, played: string, wouldDo: number): string =>
    `${part}: ${played} so far. From its start, ${wouldDo} would do.`,
  comparison: "Compared with the shortest solution",
  compared: (shortest: string, played: string, exact: boolean): string =>
    `The shortest solution${exact ? "" : " found"} takes ${shortest}, and this game took ${played}. Going row by row is often longer, and that is fine.`,
  legend: "Solid line: this game. Dashed line: the shortest solution. Dots: moves to try again.",
};
