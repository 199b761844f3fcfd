import { count } from "./board.ts";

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
  noPage: "There is no page at this address.",
  noLevel: (slug: string): string => `There is no level called “${slug}”.`,
  noGame: (id: string): string => `There is no game “${id}”. The link may be cut short, or the game may have expired.`,
  wrongSize: (width: number, height: number): string =>
    `The board in this address is not a ${width}×${height} number board.`,
  notYours: "Only its player can change this game. You can watch it, or carry on in a copy of your own.",
  needsCookies: "This site needs cookies to know which games are yours. Allow cookies for it, then reload the page.",
  crossSite: "That form did not come from this site, so nothing was changed. Reload the page and try again.",
  badForm: "That form could not be read, so nothing was changed. Reload the page and try again.",
  badChallenge: (text: string): string => `“${text}” is not a count to beat: it should be a whole number above 0.`,
  tooFast: (seconds: number): string => `That is too many requests at once. Try again in ${count(seconds, "second")}.`,
  tooManyGuesses: (seconds: number): string =>
    `Too many wrong codes have been tried. Try again in ${count(seconds, "second")}.`,
  tooLarge: (kilobytes: number): string => `That is too much text: a form can hold ${kilobytes} kB at most.`,
  longAddress: (most: number): string => `That address is too long: the most is ${most} characters.`,
  tooManyGames: (most: number): string =>
    `This browser already has ${most} games, which is the most. Carry on with one of them, or choose “End game” to start afresh.`,
  storeDown: "Games cannot be saved or opened just now. Your earlier moves are safe: please try again in a moment.",
  unreachable: "The server cannot be reached just now. Please try again.",
  unexpected: "Something went wrong on our side. Please try again.",
};
