import type { Step } from "../../board/board.ts";
import { HELP, type Help } from "../help.ts";
import { QUESTIONS, type Question } from "../report.ts";

const CONTROLS = ["undo", "redo", "restart", "play", "stop"] as const;

/** What can be asked for in one word: typed, or as the `do` field of a button or a key. */
const KEYWORDS = [...CONTROLS, ...HELP, ...QUESTIONS] as const;
export type Keyword = (typeof KEYWORDS)[number];

export type Command =
  | { kind: "moves"; moves: Step[][] }
  | { kind: "cell"; cell: string }
  | { kind: (typeof CONTROLS)[number] }
  | { kind: "help"; help: Help }
  | { kind: "question"; question: Question };

export function keywordCommand(word: string): Command | undefined {
  const control = CONTROLS.find((each) => each === word);
  if (control) return { kind: control };
  const help = HELP.find((each) => each === word);
  if (help) return { kind: "help", help };
  const question = QUESTIONS.find((each) => each === word);
  return question && { kind: "question", question: { kind: question } };
}
