export const sets = {
  newClass: "Set puzzles for a class",
  intro: (puzzles: number, days: number): string =>
    `Choose up to ${puzzles} puzzles. Nobody needs an account, and the class lasts ${days} days.`,
  pick: "Tick some puzzles",
  dealtOnce: "One deal for everyone",
  ownPuzzles: "Or list your own, one a line",
  examples: "A level (heng-dao-li-ma, opening-12), a size (4x4), a board (VCCV/VCCV/VHHV/VSSV/S..S) or a link.",
  classTitle: "Name of the class (optional)",
  create: "Make the class",
};
