export const practice = {
  title: "Try again from here",
};
