export const learn = {
  title: "Learn",
};
