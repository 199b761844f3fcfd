/** Par, hints, the solution and the review. */
export const coach = {
  par: "Par",
  bestFound: "Best found",
  canBeDone: (amount: string): string => `Can be done in ${amount}`,
  parIs: (amount: string, proved: boolean): string =>
    proved
      ? `Par is ${amount}: the fewest possible.`
      : `The shortest solution found takes ${amount}. There may be a shorter one.`,
  workingOut: "Working out par…",
  refresh: "Refresh",
  thinking: "Thinking…",
  helped: "Helped",

  hint: "Hint",
  hintIs: (move: string): string => `Hint: ${move}.`,
  free: "That is still the same move.",
  toGo: (amount: string, proved: boolean): string =>
    proved ? `${amount} from the goal.` : `At most ${amount} from the goal.`,
  playIt: "Make the move",

  solution: "Solution",
  review: "Review",
  map: "Map",
  ask: { solution: "Solution", review: "Review", map: "Map", par: "Show par" },
  cost: {
    stars: "If you take help, you get one star and half the points.",
    record: "If you take help, this game cannot set a record.",
    challenge: "If you take help, you cannot win the challenge.",
    mark: "If you take help, your result will say so.",
    none: "Help costs nothing here.",
  },
  countsAsHelp: "Hints, the solution, the map and a review before the win all count as help.",

  stops: { first: "Start", previous: "Step back", next: "Step on", last: "End" },
  play: "Play",
  pause: "Pause",
  speed: "Speed",
  speeds: { slow: "Slow", normal: "Normal", fast: "Fast" },
  atStart: "The start.",
  moveOf: (number: number, total: number, move: string): string => `${number} of ${total}: ${move}.`,
  shortestSolution: (amount: string): string => `From your position the fewest possible is ${amount}.`,
  someSolution: (amount: string): string => `This solution takes ${amount}. There may be a shorter one.`,
  stageOf: (number: number, total: number): string => `Stage ${number} of ${total}.`,
  exercise: (amount: string): string => `You played ${amount} in this exercise.`,
  gameUntouched: "Your own board stays as it is.",

  reviewPending: "Working out the review…",
  reviewReady: "The review is ready.",
  distance: "Distance to the goal",
  summary: (par: string, played: string, exact: boolean): string =>
    `${exact ? "Perfect play" : "The best solution found"} takes ${par}. Played: ${played}.`,
  estimates: "These distances are estimates: the board is too large, or the game too long, to prove them in time.",
  legend: "Solid line: this game. Dashed line: perfect play. Dots: costly moves.",
  costlyMoves: (all: number, shown: number): string =>
    `Costly moves: ${all || "none"}${shown < all ? ` (the worst ${shown})` : ""}`,
  costly: (number: number, move: string, cost: string): string => `Move ${number}, ${move}, cost ${cost}.`,
  better: (move: string): string => `Better: ${move}.`,
  everyMove: "The distance after every move",
};
