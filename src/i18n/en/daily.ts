import type { DateParts } from "../../learning/daily-calendar.ts";
import { count } from "./board.ts";

const MONTHS = "January February March April May June July August September October November December".split(" ");

export const daily = {
  title: "Daily",
  titleOf: (date: string): string => `Daily · ${date}`,
  easy: "Easy puzzle",
  harderPuzzles: "Harder puzzles",
  play: "Play",
  tryIt: "Try it yourself",
  harder: "Try a harder one",
  another: "Another puzzle",
  seeResults: "See your results",
  replay: "This is practice. Your first try is the one that counts.",
  rules:
    "Everyone gets the same puzzles. Your first try counts, with every move you make, even if you undo or start again. A win with no help beats a win with help, which is pale in the chart.",

  shortDate: ({ month, date }: DateParts): string => `${date} ${MONTHS[month - 1]}`,
  fullDate: ({ year, month, date }: DateParts): string => `${date} ${MONTHS[month - 1]} ${year}`,
  month: ({ year, month }: DateParts): string => `${MONTHS[month - 1]} ${year}`,
  weekdays: ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"],
  shortWeekdays: ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"],
  marks: { today: ", today", onTime: ", solved on the day", late: ", solved later" },
  thisWeek: (days: string[]): string => `Solved this week: ${days.join(", ") || "none yet"}.`,

  noStreak: "Solve one of today’s to start a streak.",
  inARow: (days: number): string => `${count(days, "day")} in a row`,
  streak: (days: number): string => `${count(days, "day")} in a row!`,
  comeBack: "Come back tomorrow.",
  keepGoing: "Solve one today to keep it up.",
  streakRule: "Solve any one on its own day to get a red stamp.",
  dayTurns: (zone: string): string => `New puzzles come at midnight, ${zone}.`,

  firstTry: (result: string): string => `First try: ${result}`,
  helped: "with help",
  unaided: "no help",
  first: "You are the first to solve it!",
  others: (players: number): string => `${count(players, "other player")} solved it.`,
  beaten: (players: number): string => `You did better than ${players}.`,
  tied: (players: number): string => `You did just as well as ${players}.`,
  behind: "So did you!",
  plot: (least: string): string => `A chart of everyone’s results. The shortest took ${least}.`,
  you: "You",
  orMore: (amount: string): string => `${amount} or more`,
  tellFriend: "Tell a friend",

  badDate: (text: string): string => `“${text}” is not a date. Write the year, month and day, like 2026-03-01.`,
  tooEarly: (first: string): string => `That day has no puzzles. The first ones are for ${first}.`,
  notYet: (date: string): string => `${date} has not begun yet. Come back then for its puzzles.`,
};
