/** The box for any code, and the questions that joining a class may ask. */
export const joining = {
  enterCode: "Enter a code",
  anyCode: "Class, race or personal code",
  go: "Go",
  whatName: "What is your name?",
  whichOne: "Which one are you?",
  hereAlready: "here already",
  notInList: "My name is not here",
  notListed: (name: string): string => `“${name}” is not on your teacher’s list. Check how you typed it.`,
  addMe: (name: string): string => `I am new: add “${name}”`,
  leaveNameEmpty: "Leave the name empty, and pick yours from the list.",
};
