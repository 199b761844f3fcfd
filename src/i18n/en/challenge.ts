import type { Ask, Verdict } from "../../play/challenge.ts";

/** A count and a time for a friend to beat, and the result that goes back. */
export const challenge = {
  sameStart: "Challenge a friend (same start)",
  invite: (ask: Ask, amount: string): string =>
    `Challenge a friend ${{ beat: "to beat", match: "to match", open: "with" }[ask]} ${amount}`,
  andTime: (invitation: string, time: string): string => `${invitation} (time to beat: ${time})`,
  helpedNote: "This win was helped, so the link says so and carries no time.",
  untimedNote: "This win could not be timed, so the link carries no time.",

  toBeat: "To beat",
  toMatch: "To match",
  timeToBeat: "Time to beat",
  ask: (ask: Ask, amount: string): string =>
    ({
      beat: `Can you beat your friend’s ${amount}?`,
      match: `Can you match your friend’s ${amount}?`,
      open: `Your friend took ${amount}.`,
    })[ask],
  askTime: (time: string): string => `Time to beat: ${time}.`,
  friendWasHelped: "Your friend had help.",

  /** Said to the player. */
  yours: {
    helped: "This win was helped, so the challenge still stands.",
    beaten: "You beat the challenge!",
    matched: "You matched the challenge!",
    tied: "You tied the challenge.",
    missed: "Not this time: your friend wins.",
  } satisfies Record<Verdict, string>,
  /** Said to whoever opens the player's result. */
  theirs: {
    helped: "Your friend was helped, so the challenge still stands.",
    beaten: "Your friend beat the challenge!",
    matched: "Your friend matched the challenge!",
    tied: "Your friend tied the challenge.",
    missed: "Your friend took more, so the challenge still stands.",
  } satisfies Record<Verdict, string>,
  /** In the line that the player sends back. */
  mine: {
    helped: "I finished your challenge, but I was helped",
    beaten: "I beat your challenge",
    matched: "I matched your challenge",
    tied: "I tied your challenge",
    missed: "Your challenge still stands",
  } satisfies Record<Verdict, string>,
  quicker: (seconds: string): string => `Quicker by ${seconds} seconds!`,
  slower: (seconds: string): string => `Slower by ${seconds} seconds.`,
  sameTime: "The very same time.",
  untimed: "This win could not be timed.",
  sendBack: "Send your result back",
  answer: "Win it back",
};
