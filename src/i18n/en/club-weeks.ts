export interface WeekWords {
  title: string;
  idea: string;
  /** Questions about the board on the projector, each with its answer. */
  ask: [string, string][];
  /** `name` gives the title of the exercise with an id. */
  stuck: (name: (exercise: string) => string) => string[];
}

/** The plans for the weeks in src/classroom/club-weeks.ts, in the same order. */
export const weeks: WeekWords[] = [
  {
    title: "Free Cao Cao",
    idea: "The big square is Cao Cao, a general in an old Chinese story. He must escape by the exit at the bottom. The long pieces are other generals, and the small ones are soldiers. Pieces slide into empty cells, and are never lifted or turned. Sliding one piece is one move, however far it goes.",
    ask: [
      ["Who is in Cao Cao’s way?", "The two soldiers below him."],
      ["How many empty cells does he need for one step?", "Two, side by side, because he is two cells wide."],
      ["Why not slide the soldiers straight down?", "They would still be between him and the exit."],
    ],
    stuck: (name) => [
      "They pull at Cao Cao, and nothing happens. Have them point to the empty cells, and then to the pieces that touch them.",
      `In “${name("how-pieces-move/4")}”, a soldier must turn a corner. The one beside Cao Cao goes down, and then right.`,
    ],
  },
  {
    title: "Walk a tile",
    idea: "Today’s puzzle has numbered tiles and one gap. In the end the tiles go in order, like words on a page, but today only tile 1 and the gap matter. To walk a tile, take the gap round to the side where the tile must go, and slide the tile in. Then do it again. Each tile that slides is one step.",
    ask: [
      ["Tile 1 has just moved. Where is the gap now?", "Behind it, where the tile was."],
      ["What if we slide 1 into that gap?", "It goes back to where it started."],
      ["How many steps bring the gap round to the left of 1?", "Four. The fifth moves 1 again."],
    ],
    stuck: () => [
      "They slide 1 to and fro. Say: “Leave 1 alone until the gap is on the side where 1 must go.”",
      "They expect the gap to go the way that the tile goes. It goes the other way. Have them press the tile that stands where they want the gap.",
    ],
  },
  {
    title: "Soldiers in pairs",
    idea: "Back to Cao Cao, with only two empty cells. Two soldiers together take as much room as one general, but they can move one at a time and turn corners. So keep them in pairs: a pair in front of Cao Cao can step aside and leave just the room that he needs.",
    ask: [
      ["Which two cells does Cao Cao need?", "The two below him, where the soldiers stand."],
      ["Which soldier goes first?", "The one on the right. The other has no empty cell beside him."],
      ["Why does he go all the way down?", "To leave room for his partner."],
    ],
    stuck: (name) => [
      "They stop the first soldier after one cell, and his partner cannot get out of the way. Ask: “Where will the second one stand?”",
      `In “${name("soldiers-ahead/2")}”, the bottom soldiers are shut in. Move the soldier above Guan Yu up, and then Guan Yu, the general who lies flat. Now both can slide left.`,
    ],
  },
  {
    title: "The top row",
    idea: "A tile’s home is its place when the numbers are in order. Bring 1 home, then 2, and leave them alone. The last two tiles of a row go home together: 4 waits just right of 2, with 3 under 4. Then 4 slides right, and 3 slides up.",
    ask: [
      ["Where is 4 waiting?", "Next to 2, in the home of 3."],
      ["Where must 3 wait?", "Just below 4."],
      ["Where must the gap be for the last two steps?", "In the top right corner."],
    ],
    stuck: () => [
      "They bring 3 home first, and then 4 will not go in. Move 3 out again, and let 4 take its place.",
      "They knock 1 out while they fetch 2. Have them cover 1 with a finger, and take the gap round the other way.",
    ],
  },
  {
    title: "Follow Cao Cao",
    idea: "When Cao Cao takes a step, the two empty cells end up behind him, where they are no use. Two soldiers can follow him into them, which frees cells on another side. Often only a few pieces need to move, so look near the empty cells first.",
    ask: [
      ["Cao Cao has stepped down. Where are the empty cells?", "Above him, where he was."],
      ["Who can fill them?", "The two soldiers at the top, one after the other."],
      [
        "Why does a third soldier move up?",
        "Cao Cao needs two empty cells on his right, and that soldier is in one of them.",
      ],
    ],
    stuck: (name) => [
      "They move Cao Cao down and straight back up. Ask: “Who else could use those empty cells?”",
      `In “${name("one-corner/1")}”, they try pieces all over the board. Three moves are enough. Start by moving the soldier on the right edge down.`,
    ],
  },
  {
    title: "Two rows",
    idea: "Sometimes the last two tiles of a row are the wrong way round. To mend that, first make it look worse: take 3 two rows down. Then put 4 next to 2, bring 3 back below it, and send them home together. The second row goes just like the first.",
    ask: [
      ["What is wrong with the top row?", "3 and 4 are in each other’s homes."],
      ["Can two tiles simply change places?", "No. A tile can only slide into the gap."],
      ["Why take 3 so far away?", "So that 4 can get next to 2 without dragging 3 along."],
    ],
    stuck: () => [
      "They turn 3 and 4 round and round in the corner. That never changes their order. One of them must leave the corner.",
      "They do not see that the second row is the same task. Say: “7 and 8 are the new 3 and 4.” So 8 waits next to 6, with 7 below it.",
    ],
  },
  {
    title: "Past Guan Yu",
    idea: "Guan Yu is the general who lies flat. In the story he blocks the road, and then lets Cao Cao pass. He is as wide as Cao Cao, so he must get right out of the way. Ask where he can go, and then who must move to let him.",
    ask: [
      ["Who is in Cao Cao’s way?", "Guan Yu, just below him."],
      ["How far must Guan Yu slide?", "Two cells. After one, half of him is still in the way."],
      [
        "Who moves first, and why?",
        "The general on the right edge goes up. That makes room for the soldier beside Guan Yu.",
      ],
    ],
    stuck: (name) => [
      "They try to move Guan Yu up or down into one empty cell. He needs two, side by side. To go left or right, one is enough.",
      `In “${name("past-guan-yu/4")}”, they will not move Cao Cao away from the middle. He goes down the right side, while Guan Yu goes up the left.`,
    ],
  },
  {
    title: "A whole number puzzle",
    idea: "The last two rows are done together, a column at a time, from the left. 13 waits under 5, with 9 on its right. Then 13 slides down, and 9 slides left. When three tiles are left, walk 11 home and move the gap to the bottom right corner. Now the class knows enough to finish a whole board.",
    ask: [
      ["Where is 13 waiting?", "In the home of 9."],
      ["Where must 9 wait?", "Just to the right of 13."],
      [
        "On a 3×3 board, which two tiles go home this way?",
        "4 and 7. Tile 7 waits in the home of 4, with 4 on its right.",
      ],
    ],
    stuck: () => [
      "They finish one more row, and then the bottom row is out of order. Remind them: when two rows are left, go by columns.",
      "9 is under 13, and cannot get to its right. That is the trap. Walk 9 two cells right, put 13 back under 5, and then walk 9 to the right of 13.",
    ],
  },
  {
    title: "Think backwards",
    idea: "These are the term’s longest Cao Cao puzzles, and trying moves at random seldom works. Start from the end. What will the last move be? Who is in its way? Where could they go? Tell the class that next week is the contest.",
    ask: [
      ["What will the last move be?", "Cao Cao goes one cell to the right."],
      ["Who is in those cells?", "Guan Yu and a soldier."],
      ["Where can Guan Yu go?", "Up, once the two soldiers above him have slid left."],
    ],
    stuck: (name) => [
      "They move fast and go round in circles. Say: “Hands off. Tell me the last move first.”",
      `“${name("heng-dao-ending/2")}” looks too long. Give a smaller goal: the four standing generals in a row along the top. It finishes with the five moves that you showed.`,
    ],
  },
  {
    title: "The contest",
    idea: "Everyone gets the same new board at the same moment. The first rounds are short, so that beginners can finish too. There is nothing new to teach: remind the class to look before they move.",
    ask: [
      ["What did you look at before your first move?", "Listen for: the empty cells, who is in the way, or tile 1."],
      [
        "Which idea from this term helped most?",
        "Listen for: soldiers in pairs, two tiles going home together, or thinking backwards.",
      ],
    ],
    stuck: () => [
      "They rush, and lose their way. Remind them to find the empty cells and think of the last move.",
      "The small number board, 3x2, has only two rows, so it goes by columns: 1 and 4 go home together, and then the last three.",
      "One child is still playing while the rest wait. You can end a round early, and the next one is a fresh start for everyone.",
    ],
  },
];
