/** Each section is a heading, then its paragraphs. */
export const guide = {
  title: "How to play",
  tryIt: "Try the lesson",
  impossible: "This one cannot be solved.",
  advice: [
    "Four pieces of advice",
    "The mathematician Xu Chunfang (许莼舫) studied the puzzle, and published his findings in 1952. His advice comes down to this.",
  ],
  sections: {
    story: [
      "The story",
      "In the winter of 208, Cao Cao’s fleet burned at Red Cliffs. As the Romance of the Three Kingdoms tells it, he fled through one ambush after another, until on the narrow road to Huarong he met Guan Yu. Cao Cao had once treated him with great kindness. Guan Yu remembered it, and let him pass.",
      "Outside China this puzzle is called Klotski, and Number Huarong Dao is the 15-puzzle.",
    ],
    rules: [
      "The rules",
      "Slide the pieces into the gaps. Nothing is lifted, turned or taken out. You win when Cao Cao, the big square, stands at the exit at the bottom.",
      "Drag a piece, or click it. If it could go to more than one place, click a gap next.",
      "Some levels have another tray, with walls and other shapes. There, bring each coloured piece to the place that is marked for it.",
    ],
    counting: [
      "Moves, steps and points",
      "A step is one piece sliding one cell. A move is all the steps that one piece makes in a row, even round a corner. Par is the fewest moves possible.",
      "A level earns 5 × par × (1 + par ÷ your moves) points, so a perfect game at par 81 earns 810. Only your best result on each level counts. You get one star for clearing it, two within one and a half times par, and three at par. A game with help earns half the points, and one star.",
    ],
    pairs: [
      "Keep the soldiers in pairs",
      "Two soldiers together can stand in for a general, upright or lying. A soldier left alone mostly gets in the way.",
    ],
    ahead: [
      "Send two soldiers ahead",
      "A large piece needs two cells cleared in front of it. A pair of soldiers can step aside, one at a time, and open the road.",
    ],
    behind: [
      "Cao Cao needs two behind as well",
      "When he moves, he leaves two gaps at his back. Two soldiers following him fill them, and so pass the gaps round to the front again.",
    ],
    locally: [
      "Rearrange one corner at a time",
      "Within these formations, a few pieces can change places among themselves while all the others stay still. Look for the small shuffle that you need.",
    ],
    rows: [
      "Number boards, row by row",
      "Finish the top row, then leave it alone and do the next. The last two tiles of a row go in together: put the last tile where its neighbour belongs, with the neighbour beneath it. Then slide the last tile into its corner, and the neighbour up.",
      "When two rows are left, work column by column from the left. The lower tile waits above its home, with the upper tile on its right; then they slide down and left. Of the last three tiles, bring the smallest home, and move the gap to the bottom right corner.",
    ],
    parity: [
      "Why half of all shuffles are impossible",
      "Each step swaps the gap with a tile. Picture the tray as a chessboard: the gap changes colour at every step, so it takes an even number of swaps to come back to its corner. An even number of swaps can never do the work of a single one.",
      "So a board with just two tiles exchanged has no solution, and exchanging two tiles pairs every solvable board with an unsolvable one. Our deals are always solvable.",
    ],
    racing: [
      "Racing",
      "Everyone gets the same board at the same moment. The host chooses who wins: the quickest, or whoever makes the fewest moves. The clock does not stop, and there are no hints until the round is over.",
      "If your time runs out, you come after those who finished, by how near you were. Over several rounds, whoever solves the most wins, and total time or moves settles a tie. When classes race each other, each counts its best three racers.",
    ],
  },
};
