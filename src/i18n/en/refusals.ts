import type { RefusalSentences } from "../sentences.ts";
import { count } from "./board.ts";

export const refusals: RefusalSentences = {
  noPage: () => "There is no page at this address.",
  badForm: () => "That form could not be read, so nothing was changed. Reload the page and try again.",
  crossSite: () => "That form did not come from this site, so nothing was changed. Reload the page and try again.",
  needsCookies: () =>
    "This site needs cookies to know which games are yours. Allow cookies for it, then reload the page.",
  tooLarge: ({ kilobytes }) => `That is too much text: a form can hold ${kilobytes} kB at most.`,
  tooSlow: () => "That form took too long to arrive, so nothing was changed. Go back and send it again.",
  longAddress: ({ most }) => `That address is too long: the most is ${most} characters.`,
  tooFast: ({ seconds }) => `That is too many requests at once. Try again in ${count(seconds, "second")}.`,
  tooManyGuesses: ({ seconds }) => `Too many wrong codes have been tried. Try again in ${count(seconds, "second")}.`,
  noLevel: ({ slug }) => `There is no level called “${slug}”.`,
  noGame: ({ id }) => `There is no game “${id}”. The link may be cut short, or the game may have expired.`,
  wrongSize: ({ width, height }) => `The board in this address is not a ${width}×${height} number board.`,
  badChallenge: ({ text, most }) => `“${text}” is not a count to beat: it should be a whole number, from 1 to ${most}.`,
  badChallengeTime: ({ text, most }) =>
    `“${text}” is not a time to beat: it should be a whole number of milliseconds, from 1 to ${most}.`,
  timeWithoutCount: () => "This link has a time to beat, but no count to beat. Ask for the whole link again.",
  notYours: () => "Only its player can change this game. You can watch it, or carry on in a copy of your own.",
  ownerOnly: () => "Only the player can ask for this game’s solution.",
  afterTheWin: () => "Others can see a game’s review once it is won.",
  noSuchMove: ({ text, last }) => `There is no move “${text}” here: they go from 0 to ${last}.`,
  noTeacherPage: () =>
    "There is no teacher’s page at this address. The link may be cut short, or the class deleted or expired.",
  noCode: () =>
    "That is not a whole code. A race’s code has 5 letters and digits, a class’s has 6, and a personal code has 12.",
  noClass: ({ text }) => `No class has the code “${text}”. Check it against the board: it has six letters and digits.`,
  noPuzzles: () => "Choose at least one puzzle.",
  tooManyPuzzles: ({ given, most }) => `That is ${given} puzzles, and a set can have ${most} at most.`,
  badLine: ({ line, text, cause }) => `Line ${line} (${text}): ${cause}`,
  notAPuzzle: () =>
    "That is not a puzzle that can go here. Tick a picture, or write a level (Opening 1 to Opening 352) or a size (4×4).",
  whichPuzzle: ({ missing }) =>
    missing === "size"
      ? "Which size? Tick a picture, or write one such as 3×3."
      : "Which level? Tick a picture, or write one such as Opening 1.",
  noName: () => "Type your name or your seat number.",
  longName: ({ most }) => `That name is too long: the most is ${most} characters.`,
  nameTaken: ({ name }) =>
    `“${name}” is taken. If it is yours, use your card, or ask your teacher to let you join again. If not, choose another.`,
  isLocked: () => "This class is locked: nobody new can join.",
  isFull: ({ most }) => `This class is full: it has ${most} pupils.`,
  tooManyRaces: ({ most }) => `This class has had ${most} races, which is the most that it can keep.`,
  noCards: () => "Only the teacher can see the cards. Open them again from the teacher’s page.",
  nameInUse: ({ name }) =>
    `Another pupil is called “${name}”. If both are one child, merge the two rows. If not, add something to tell them apart.`,
  noOtherPupil: () => "Choose the row to merge.",
  noPupil: () => "That pupil is no longer in the class.",
  alreadySeated: ({ name }) =>
    `You are in this class already, as “${name}”. Only your teacher can make two names one. To join as someone else, untick “That is me”.`,
  noSet: () => "This class has no such set. It may have been removed.",
  tooManySets: ({ most }) => `This class already has ${most} sets, which is the most. Remove an old one first.`,
  staleSet: () =>
    "This set has changed since you opened it, so nothing was saved. Save again to replace it with this list.",
  longDraft: () =>
    "This list is too long to keep while you are in the editor. Save it first, and add the board afterwards.",
  noRoster: () => "There are no names here. Paste or type them, one pupil a line.",
  bigRoster: ({ lines, columns }) =>
    `Nobody was added: a roster can have ${lines} lines and ${columns} columns at most. Paste only the names and numbers.`,
  openQuote: ({ line }) =>
    `Nobody was added: line ${line} opens a quotation mark (") that is never closed. Close it or delete it.`,
  noRace: ({ text }) =>
    `No race has the code “${text}”. A race’s code has five letters and digits, and a class’s has six.`,
  tooManyRounds: ({ given, most }) => `That is ${given} rounds, and a race can have ${most} at most.`,
  badLimit: ({ text, least, most }) => `“${text}” is not a time limit: it should be from ${least} to ${most} seconds.`,
  hostOnly: () => "Only the host of this race can do that.",
  noRacers: () => "A race can start once someone has joined. Send the link, or join it yourself.",
  raceOver: () => "This race is over, so nobody new can join.",
  raceFull: ({ most }) => `This race is full: it has ${most} racers.`,
  racerNameTaken: ({ name }) =>
    `“${name}” is taken in this race. If it is yours, ask the host to let you back in. If not, choose another.`,
  classOnly: () => "Only pupils of the classes in this race can play. If you are one, join your class first.",
  racerRemoved: () => "The host has taken you out of this race.",
  noPlayerCode: () =>
    "That is nobody’s code. Check it: it has 12 letters and digits. If you were given a new card, use that one.",
  playerChanged: () => "Someone else is using this computer now, so nothing was changed.",
  noPapers: () => "Only the teacher can see this page. Open it again from the teacher’s page.",
  raceStarted: () => "This race has started, so that can no longer be changed.",
  raceClosed: () =>
    "That race is not open to other classes. Before the start, its teacher can press “Change the race” and tick “Let other classes take part”.",
  notForClasses: () => "That race is not for classes. Pupils can join it one by one, with its code.",
  tooManyTeams: ({ most }) => `That race is full: it has ${most} classes.`,
};
