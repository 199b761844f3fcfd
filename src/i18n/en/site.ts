/** The frame of every page, the menus, and errors. */
export const site = {
  name: "Huarongdao",
  languageName: "English",
  languages: "Language",
  description: "Play and learn Huarong Dao (Klotski) and the 15-puzzle. Free, with no account.",
  tagline: "Klotski and the 15-puzzle",
  back: "Back",
  home: "Home",
  more: "More",
  /** Joins sentences. */
  join: (sentences: string[]): string => sentences.join(" "),
  continue: "Continue",
  /** The main button. */
  next: {
    start: "Start here",
    startNote: "Your first lesson takes a minute",
    board: "Try a new board",
    dailyNote: "The same for everyone",
  },
  nav: { menu: "Menu", play: "Play", learn: "Learn", daily: "Daily", race: "Race", me: "Me", teachers: "Teachers" },
  choosePuzzle: "Choose a puzzle",
  campaign: "The campaign",
  classics: "More classic layouts",
  largerBoards: "Larger boards",
  continueUnsent: "Continue your unsaved game",
  underWay: "Under way",
  privacy: "What is stored",
  stored: (gameDays: number, classDays: number, raceDays: number): [heading: string, text: string][] => [
    [
      "In your browser",
      "A few cookies hold random numbers that mark your games as yours. Others remember your language and switches and, if a teacher asks, their classes. One holds your time zone, so that new puzzles come at your own midnight. They last 400 days from your last visit. One keeps a teacher’s unfinished form for an hour, one opens a club’s plans for an hour, and one opens the cards for 15 minutes. Moves made with no connection wait in the browser for up to 30 days. There are no accounts, no advertising and no requests to other sites.",
    ],
    [
      "Your games",
      `The board, moves, times and whether you had help. A daily puzzle also keeps the time of your midnight. Anyone with a game’s link can watch it. A game is deleted once it has been untouched for ${gameDays} days; of a win, only the start board and the result are kept, for your score. Signing out erases nothing. “Erase my data” on your own page deletes all of it at once.`,
    ],
    [
      "Your personal code",
      "Whoever has it can play as you. The database holds only a scrambled form, which is useless without the server’s secret.",
    ],
    [
      "In a class",
      `The class’s name and puzzles, and each pupil’s name, number, games and when they last played. The teacher sees these, and can print or cancel a pupil’s card, which holds their personal code, so join only the class of a teacher you trust. While the teacher has the ranking or the list of names on, anyone with the class code sees names. All of it is deleted ${classDays} days after the class was last used, or sooner by the teacher. Only the results of your wins stay, with no name, for your score.`,
    ],
    [
      "In a race",
      `The race’s title, and each racer’s name, class and results, which anyone with the race’s code can see. They are deleted ${raceDays} days after the race was made or, for a class’s race, with the class. A cookie notes when you were sent the board, for three hours.`,
    ],
    [
      "In the server’s log",
      "The time, the kind of page and the result of each request, with no names, codes, cookies or network addresses. Whoever runs this site decides how long logs and backups are kept. Whatever is deleted by age goes about a day after its time, in case the server’s clock is wrong.",
    ],
  ],
  traced:
    "This site runs on Deno Deploy, which also records the whole address of each request. An address can hold a class or race code, a game’s link or a teacher’s secret link, so whoever manages this site there can see those. The cards that this site prints keep personal codes out of that record.",
  difficulties: ["Easy", "Classic", "Hard"],
};

export const errors = {
  title: "That did not work",
  storeDown: "Games cannot be saved or opened just now. Your earlier moves are safe: please try again in a moment.",
  noConnection: "No connection.",
  unreachable: "No connection. Your moves are kept.",
  unexpected: "Something went wrong on our side. Please try again.",
};
