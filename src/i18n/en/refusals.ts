import type { RefusalSentences } from "../sentences.ts";
import { count } from "./board.ts";

export const refusals: RefusalSentences = {
  noPage: () => "There is no page at this address.",
  badForm: () => "That form could not be read, so nothing was changed. Reload the page and try again.",
  crossSite: () => "That form did not come from this site, so nothing was changed. Reload the page and try again.",
  needsCookies: () =>
    "This site needs cookies to know which games are yours. Allow cookies for it, then reload the page.",
  tooLarge: ({ kilobytes }) => `That is too much text: a form can hold ${kilobytes} kB at most.`,
  longAddress: ({ most }) => `That address is too long: the most is ${most} characters.`,
  tooFast: ({ seconds }) => `That is too many requests at once. Try again in ${count(seconds, "second")}.`,
  tooManyGuesses: ({ seconds }) => `Too many wrong codes have been tried. Try again in ${count(seconds, "second")}.`,
  noLevel: ({ slug }) => `There is no level called “${slug}”.`,
  noGame: ({ id }) => `There is no game “${id}”. The link may be cut short, or the game may have expired.`,
  wrongSize: ({ width, height }) => `The board in this address is not a ${width}×${height} number board.`,
  badChallenge: ({ text }) => `“${text}” is not a count to beat: it should be a whole number above 0.`,
  notYours: () => "Only its player can change this game. You can watch it, or carry on in a copy of your own.",
  tooManyGames: ({ most }) =>
    `This browser already has ${most} games, which is the most. Carry on with one of them, or choose “End game” to start afresh.`,
  ownerOnly: () => "Only the player can ask for this game’s solution.",
  afterTheWin: () => "Others can see a game’s review once it is won.",
  noSuchMove: ({ text, last }) => `There is no move “${text}” here: they go from 0 to ${last}.`,
  noTeacherPage: () =>
    "There is no teacher’s page at this address. The link may be cut short, or the class deleted or expired.",
  noClass: ({ text }) => `No class has the code “${text}”. Check it against the board: it has six letters and digits.`,
  noPuzzles: () => "Choose at least one puzzle.",
  tooManyPuzzles: ({ given, most }) => `That is ${given} puzzles, and a class can have ${most} at most.`,
  badLine: ({ line, text, cause }) => `Line ${line} (${text}): ${cause}`,
  noName: () => "Type a nickname or your seat number.",
  longName: ({ most }) => `That name is too long: the most is ${most} characters.`,
  nameTaken: ({ name }) =>
    `“${name}” is taken. Choose another name, or if it is yours, ask your teacher to release it.`,
  isLocked: () => "This class is locked: nobody new can join.",
  isFull: ({ most }) => `This class is full: it has ${most} pupils.`,
};
