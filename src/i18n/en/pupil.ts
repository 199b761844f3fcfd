/** The teacher's page for one pupil. */
export const pupil = {
  notHereYet: "Not here yet. They can join with their card, or by typing this name.",
  here: "This pupil has joined. Nobody else can type this name.",
  hereByName:
    "This pupil joined by name or number, without the card. If the card is used, that browser loses this seat.",
  number: (number: string): string => `Number on the roster: ${number}`,
  release: "Let them join again by name",
  card: "Card",
  printCard: "Print this card",
  lostCard: "The card is lost, or someone else has it",
  confirmNewCard: "Cancel the card, and make a new one",
  rename: "Rename",
  name: "Name",
  saveName: "Save",
  twice: "Joined twice?",
  aboutMerging: (name: string): string =>
    `Choose the other row. “${name}” keeps this name and this card, and gets the better result of each puzzle. To keep the other name, do this from that pupil’s page.`,
  otherRow: "The other row",
  choose: "Choose a name",
  merge: "Merge the two rows",
  confirmMerge: (name: string): string => `Merge it into ${name} for good`,
  results: "Results",
  seeGame: (puzzle: string): string => `See their game: ${puzzle}`,
  noResults: "No puzzle has been started yet.",
  remove: "Remove this pupil",
  confirmRemove: (name: string): string => `Remove ${name} and their games`,
  did: {
    rename: "The name has been changed.",
    merge: "The two rows are now one.",
    newCard: "The old card no longer works, and whoever used it is signed out. Print the new one.",
    release: "The next pupil to type this name carries on.",
  },
};
