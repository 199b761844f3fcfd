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
  unexpected: "Something went wrong on our side. Please try again.",
};
