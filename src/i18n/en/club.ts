import { weeks } from "./club-weeks.ts";

export const club = {
  make: "Make a ready-made club",
  about:
    "Ten weeks for beginners, ending in a contest. Each has its puzzles, a 40-minute plan, a worksheet and answers.",
  chooseOwn: "Or choose your own puzzles",

  week: (week: number): string => `Week ${week}`,
  weekTitle: (week: number, title: string): string => `Week ${week}: ${title}`,
  planOf: (week: number): string => `Plan for week ${week}`,
  open: (week: number): string => `Open week ${week}`,
  papers: { plan: "Plan", worksheet: "Worksheet", answers: "Answers" },
  allPapers: "The club’s papers",
  howToPrint: "To print, press Ctrl+P (⌘P on a Mac).",
  list: (items: string[]): string => items.join(", "),

  plan: {
    notOpen: "Pupils cannot see this week’s puzzles until you open the week on your class’s page.",
    edited: "You have changed this week’s puzzles. The list below is yours, but the advice is about the original ones.",
    idea: "The idea",
    joining: "Children join by typing a name and the class code, which is here:",
    show: "Show on the projector (5 minutes)",
    playTogether: "Open this, and let the class call out the moves:",
    thenWatch: "Then watch this being done:",
    ask: "Ask about the first board (5 minutes)",
    play: "Pupils play (20 minutes)",
    whilePlaying: (hint: string): string =>
      `Not everyone will finish. If you are stuck too, press “${hint}”. Quick finishers can try again in fewer moves, or coach a neighbour without touching the screen.`,
    stuck: "Where children get stuck",
    worksheet: "Worksheet (10 minutes)",
    aboutWorksheet: "Print one for each child. They need a pencil, and scraps of paper to slide about can help.",
    warmUp: "Warm up (10 minutes)",
    contest: "The contest, on the projector (25 minutes)",
    aboutContest:
      "Four rounds are filled in for you: two with Cao Cao, and two with numbers. Make the race, and show its projector page. Pupils find it on their class’s page. Start each round when they are ready.",
    /** A race's form must be able to read this. */
    roundOfMoves: (moves: number): string => `${moves} moves`,
    setUpContest: "Set up the contest",
    askAfter: "Ask afterwards (5 minutes)",
    spareWorksheet: "Worksheet (while they wait, or at home)",
  },

  tasks: {
    movable: "Circle every piece that can slide into an empty (grey) cell now.",
    home: "Circle every tile that is already in its home.",
    draw: "Make these moves in your head. Then draw how the board looks.",
    order: "These pictures are mixed up. One piece moves each time. Number them in order.",
    solve: (amount: string): string =>
      `Get from the start to the end in ${amount}. Write which piece moves, and which way.`,
  },
  start: "Start",
  end: "End",
  blankBoard: "An empty board to draw on",
  forTeacher: "For the teacher.",
  shadedMoved: "The dark pieces have moved.",
  inTurn: (moves: string[]): string => `From picture 1: ${moves.join("; ")}.`,
  otherWays: "Any other way that reaches the same end is right too.",

  weeks,
};
