/** The guide's section for players who use a screen reader. */
export const ear = {
  title: "Playing by ear",
  paragraphs: [
    "A cell is a column letter and a row number, and a1 is top left. In Huarong Dao, Cao Cao must come down to the exit, below b5 and c5. On a number board, 1 belongs in a1 and the rest follow row by row.",
    "Tab to the board. Your screen reader goes into focus mode by itself, and Tab leaves again. On a number board, each arrow slides a tile that way into the gap, and Shift with an arrow looks around. In Huarong Dao it is the other way round: arrows look around, and Shift with an arrow slides the piece that you are on.",
    "G says where the gaps are. N goes to the next piece that can move, and C to Cao Cao. M lists the possible moves, B reads the board, and L repeats the last result. H gives a hint, and P plays it. Shift with H has the coach teach you the next goal, and Shift with G reads that goal row by row. Z takes a move back. Question mark lists all the keys.",
    "T goes to the command box, and Escape comes back. There you can type a move as you hear it, such as “Cao Cao down” or “7 left”, or ask for “row 2”, “column a”, “where Guan Yu” or “time”. The first link on a play page leads there too, and the box works without JavaScript.",
    "Under Settings, you can make speech brief, and have the columns spelt: b4 becomes “bravo 4”.",
  ],
};
