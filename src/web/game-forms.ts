import * as v from "valibot";
import type { LinkedGame } from "../actions/games/start-game.ts";
import type { TurnRequest } from "../actions/games/take-turn.ts";
import { digest } from "../actions/signing.ts";
import { MOST_CHALLENGE_COUNT, MOST_CHALLENGE_MS } from "../play/challenge.ts";
import { MOST_INPUTS } from "../play/limits.ts";
import { INPUT_FIELDS, type Input } from "../play/turn.ts";
import type { Ctx } from "./context.ts";
import { check, present, readForm, readQuery, text, wholeNumber } from "./forms.ts";

/** The script queues only clicks, keys and drags, which are short. Longer text is sent in a request of its own. */
const LONGEST_QUEUED_INPUT = 100;

const Time = v.optional(v.pipe(wholeNumber, v.safeInteger()));

const Inputs = v.pipe(
  v.array(
    v.object({
      field: v.picklist(INPUT_FIELDS),
      value: v.string(),
      at: Time,
    }),
  ),
  v.minLength(1),
  v.maxLength(MOST_INPUTS),
  v.check((all) => all.length === 1 || all.every(({ value }) => value.length <= LONGEST_QUEUED_INPUT)),
);

/** A missing or unreadable revision matches none, and so is stale. */
const Revision = v.object({ rev: v.fallback(v.optional(wholeNumber), undefined) });

export function readTurn(c: Ctx): Omit<TurnRequest, "game"> {
  const form = c.get("form");
  const fields: readonly string[] = INPUT_FIELDS;
  // An input's time is the field just before it.
  const given = [...form].flatMap(([field, value], i, all) =>
    fields.includes(field) ? [{ field, value, at: all[i - 1]?.[0] === "at" ? all[i - 1][1] : undefined }] : [],
  );
  const inputs: Input[] = check(Inputs, given);
  // This is a header because it differs at each try, and a form that is sent again must have the same digest.
  const sent = check(Time, c.req.header("huarongdao-sent"));
  return { inputs, sent, rev: readForm(c, Revision).rev, digest: digest(JSON.stringify(form.toString())) };
}

const Key = v.object({ key: text });

/** What decides the id of the game that this POST would make. */
export function readGameKey(c: Ctx): string {
  return `${c.get("visit").address} ${readForm(c, Key).key}`;
}

function target(most: number): v.GenericSchema<string | undefined, number | undefined> {
  const inRange = (digits: string) => /^[1-9]\d*$/.test(digits) && Number(digits) <= most;
  return v.optional(v.pipe(v.string(), v.check(inRange), v.transform(Number)));
}

const Link = v.object({ board: text, moves: text, helped: present, beat: target(MOST_CHALLENGE_COUNT) });
const LinkTime = v.object({ ms: target(MOST_CHALLENGE_MS) });

export function readLinkQuery(c: Ctx): LinkedGame {
  return {
    ...readQuery(c, Link, (text) => ({ code: "badChallenge", text, most: MOST_CHALLENGE_COUNT })),
    ...readQuery(c, LinkTime, (text) => ({ code: "badChallengeTime", text, most: MOST_CHALLENGE_MS })),
  };
}

/** How many moves into a replay the address points. */
export function readAt(c: Ctx, last: number): number {
  const At = v.object({ at: v.optional(v.pipe(wholeNumber, v.maxValue(last)), "0") });
  return readQuery(c, At, (text) => ({ code: "noSuchMove", text, last })).at;
}
