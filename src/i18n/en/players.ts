import { count } from "./board.ts";

/** Joining a class, the player's own page, and signing out. */
export const players = {
  join: "Join a class",
  yourName: "Your name or seat number",
  joinButton: "Join",
  teacherSees:
    "Your teacher will see this name and your games in the class. If you add a new name, they can print your personal code too.",
  joinedAs: (name: string): string => `You have joined as ${name}.`,
  notMe: "Not me",

  summary: (points: number, won: number, underWay: number): string =>
    `${count(points, "point")}, ${count(won, "game")} won${underWay ? ` and ${underWay} under way` : ""}.`,
  alreadyHere: (name: string | undefined, summary: string): string =>
    `On this device, ${name ?? "someone"} has ${summary}`,
  addQuestion: "Is this yours?",
  mine: "That is me: keep it",
  add: "Yes, add it to mine",
  doNotAdd: "No, it is not mine",

  me: "Me",
  done: {
    stars: "Stars",
    lessons: "Lessons",
    streak: "Days in a row",
    outOf: (done: number, all: number): string => `${done} of ${all}`,
  },
  aside: {
    button: "Put aside",
    buttonFor: (game: string): string => `Put aside: ${game}`,
    done: (game: string): string => `You put “${game}” aside. Your moves are kept. You can find it on the “Me” page.`,
    list: "Games I put aside",
  },
  myClasses: "My classes",
  byName:
    "You joined by name. Your work stays with the class, and your teacher has a card that opens it on any computer.",
  myCode: "My personal code",
  codeHelp: "With a code, you can carry on at any computer or phone.",
  makeCode: "Get my code",
  keepCode:
    "Write it down, or take a photo. On another device, type it into the box on the home page. Keep it secret: whoever has it can play as you.",
  replace: "Someone else knows my code",
  confirmReplace: "Make a new code, and sign out my other devices",
  haveCode: "I already have a code",
  scanned: "Is this your code?",
  areYou: (name: string): string => `Are you ${name}?`,
  cardOf: (name: string, inClass: string): string => `This is the card of ${name}, in ${inClass}.`,
  lostSeat: {
    removed: "The teacher has taken this card’s name out of the class. The card still holds its points.",
    merged: "This card’s work in the class has moved to another name. Ask your teacher for that card.",
    classEnded: "This card’s class has been deleted. The card still holds its points.",
  },
  scannedHelp: "This device will carry on as the player whose code it is.",
  itIsMine: "Yes, carry on as me",
  did: {
    signedIn: "Welcome back. You can carry on here.",
    leftBehind:
      "Welcome back. Your own games have been added. The class work was done under another name, so it stays there: your teacher can move it.",
    madeCode: "Your code is ready.",
    replacedCode: "You have a new code. The old one no longer works, and your other devices are signed out.",
    erased: "Your games, names and code have been erased.",
  },

  leave: "Sign out",
  leaveHelp: "Signing out erases nothing. The next person here starts clean.",
  withCode: "Your personal code brings it all back.",
  withoutCode: "You have no personal code, so you could not get it back.",
  withoutCodeInClass: "You have no personal code yet, so you would need your teacher’s help to get it back.",
  leaveAnyway: "Sign out without a code",
  erase: "Erase my data",
  confirmErase: "Erase all my games, points and names for good",
  confirmEraseOwn: "Erase my own games for good. Work done by name stays with the class.",
};
