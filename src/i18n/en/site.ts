/** The frame of every page, the menus, and errors. */
export const site = {
  name: "Huarongdao",
  languageName: "English",
  languages: "Language",
  description: "Slide the blocks and help Cao Cao escape, or put the numbers back in order. Free, with no account.",
  tagline: "Two classic sliding puzzles",
  back: "Back",
  home: "Home",
  more: "More",
  /** Joins sentences. */
  join: (sentences: string[]): string => sentences.join(" "),
  continue: "Continue",
  campaign: "The campaign",
  classics: "More classic layouts",
  largerBoards: "Larger boards",
  underWay: "Under way",
  privacy: "What is stored",
  stored: (gameDays: number, classDays: number): [heading: string, text: string][] => [
    [
      "In your browser",
      "One cookie holds a random number that marks your games as yours. Others remember your language and switches. They last 400 days. There are no accounts, no advertising and no requests to other sites.",
    ],
    [
      "Your games",
      `The board, moves, times and whether you had help. Anyone with a game’s link can watch it. A game is deleted once it has been untouched for ${gameDays} days; of a win, only the start board and the result are kept, for your score. “End game” cuts the link between this browser and all of it.`,
    ],
    [
      "In a class",
      `The class’s name and puzzles, and each pupil’s nickname or seat number and games. The teacher sees these. If the teacher turns the ranking on, so does anyone with the class code, for names and totals. All of it is deleted after ${classDays} days, or sooner by the teacher.`,
    ],
    [
      "In the server’s log",
      "The time, the kind of page and the result of each request, with no names, cookies or network addresses. Whoever runs this site decides how long logs and backups are kept.",
    ],
  ],
  difficulties: ["Easy", "Classic", "Hard"],
};

export const errors = {
  title: "That did not work",
  storeDown: "Games cannot be saved or opened just now. Your earlier moves are safe: please try again in a moment.",
  unreachable: "The server cannot be reached just now. Please try again.",
  unexpected: "Something went wrong on our side. Please try again.",
};
