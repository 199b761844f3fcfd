export const daily = {
  title: "Today’s puzzles",
};
