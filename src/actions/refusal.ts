import type { Problem, Result } from "../board/problem.ts";

type Nothing = object;

/** Every reason for turning a request down, with the facts that its sentence needs. */
export interface RefusalFacts {
  // Requests
  noPage: Nothing;
  badForm: Nothing;
  crossSite: Nothing;
  needsCookies: Nothing;
  tooLarge: { kilobytes: number };
  tooSlow: Nothing;
  longAddress: { most: number };
  tooFast: { seconds: number };
  tooManyGuesses: { seconds: number };
  // Games
  noLevel: { slug: string };
  noGame: { id: string };
  wrongSize: { width: number; height: number };
  badChallenge: { text: string; most: number };
  badChallengeTime: { text: string; most: number };
  timeWithoutCount: Nothing;
  notYours: Nothing;
  ownerOnly: Nothing;
  afterTheWin: Nothing;
  noSuchMove: { text: string; last: number };
  // Classes
  noTeacherPage: Nothing;
  noCode: Nothing;
  noClass: { text: string };
  noPuzzles: Nothing;
  tooManyPuzzles: { given: number; most: number };
  badLine: {
    line: number;
    text: string;
    cause:
      | Problem
      | { code: "longName"; most: number }
      | { code: "notAPuzzle" }
      | { code: "whichPuzzle"; missing: "size" | "level" };
  };
  notAPuzzle: Nothing;
  whichPuzzle: { missing: "size" | "level" };
  noName: Nothing;
  longName: { most: number };
  nameTaken: { name: string };
  isLocked: Nothing;
  alreadySeated: { name: string };
  noPupil: Nothing;
  noOtherPupil: Nothing;
  nameInUse: { name: string };
  noCards: Nothing;
  noPapers: Nothing;
  isFull: { most: number };
  // Sets and rosters
  noSet: Nothing;
  tooManySets: { most: number };
  staleSet: Nothing;
  longDraft: Nothing;
  noRoster: Nothing;
  bigRoster: { lines: number; columns: number };
  openQuote: { line: number };
  // Races
  noRace: { text: string };
  tooManyRounds: { given: number; most: number };
  badLimit: { text: string; least: number; most: number };
  hostOnly: Nothing;
  noRacers: Nothing;
  raceOver: Nothing;
  raceFull: { most: number };
  racerNameTaken: { name: string };
  racerRemoved: Nothing;
  raceStarted: Nothing;
  raceClosed: Nothing;
  notForClasses: Nothing;
  tooManyTeams: { most: number };
  classOnly: Nothing;
  tooManyRaces: { most: number };
  // Players
  noPlayerCode: { text: string };
  playerChanged: Nothing;
}

export type Refusal =
  Problem | { [Code in keyof RefusalFacts]: { code: Code } & RefusalFacts[Code] }[keyof RefusalFacts];

/** What an action gives: a value, or the reason why not. */
export type ActionResult<T> = Result<T, Refusal>;
