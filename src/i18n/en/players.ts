export const players = {
  join: "Join a class",
  yourName: "Nickname or seat number",
  joinButton: "Join",
  teacherSees: "Your teacher will see this name and your games in the class.",
  notMe: "Not me",
};
