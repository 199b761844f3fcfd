import type { Result } from "../board/problem.ts";
import { type Class, isPicking, type Pupil } from "./class.ts";
import { type NameProblem, nameKey, readName } from "./names.ts";
import { type LastSeen, presenceOf } from "./presence.ts";

/** Where a roster has two pupils of one name, each one's name has their seat number before or after it. */
const NUMBER_IN_NAME = /^(\d+)(\D+)$|^(\D+)(\d+)$/;

/** Like `nameKey`, but also without what people write around a seat number: "No. 07" and "7号" both give "7". */
function seatKey(text: string): string {
  return nameKey(text)
    .replace(/^(?:no\.?|#|seat|座位?[号號]?)(?=\d)/, "")
    .replace(/(\d)(?:\.0+|[号號.、),:-])/g, "$1")
    .replace(/(?<!\d)0+(?=\d)/g, "");
}

/** A pupil on the roster answers to their name, their number, or both in either order. */
function answersTo({ name, number, position }: Pupil, typed: string): boolean {
  if (nameKey(name) === nameKey(typed)) return true;
  if (position === null) return false;
  const [, before, nameAfter, nameBefore, after] = NUMBER_IN_NAME.exec(seatKey(name)) ?? [];
  const alone = nameAfter ?? nameBefore ?? seatKey(name);
  const seat = number === null ? (before ?? after ?? "") : seatKey(number);
  return [alone, seat, seat + alone, alone + seat].some((key) => key !== "" && key === seatKey(typed));
}

/** Every pupil whom some typed text could mean. */
export function pupilsCalled<P extends Pupil>(pupils: readonly P[], typed: string): P[] {
  return pupils.filter((pupil) => answersTo(pupil, typed));
}

/** Whether typing or picking a name gives its seat. While the list is on, so does the name of anyone who is not here. */
export function isFree(pupil: Pupil & LastSeen, inClass: Class, now: number): boolean {
  return pupil.open || (isPicking(inClass, now) && presenceOf(pupil, now).presence === "absent");
}

/** What a child must be asked before they can join. */
export type JoinQuestion =
  | { kind: "which"; pupils: { pupil: Pupil; free: boolean }[] }
  /** The class has a roster, and this name is not on it. */
  | { kind: "notListed"; name: string };

export function askWhich(inClass: Class, pupils: readonly (Pupil & LastSeen)[], now: number): JoinQuestion {
  return { kind: "which", pupils: pupils.map((pupil) => ({ pupil, free: isFree(pupil, inClass, now) })) };
}

/** The seat that a join form asks for, or the name of a new one. Where that would be a guess, it gives a question. */
export function whoIsMeant<P extends Pupil & LastSeen>(
  inClass: Class,
  present: readonly P[],
  form: { name: string; pupil: string; isNew: boolean },
  now: number,
): Result<{ kind: "seat"; pupil: P } | { kind: "new"; name: string } | JoinQuestion, NameProblem> {
  const name = readName(form.name);
  const fromList = isPicking(inClass, now) && !nameKey(form.name) && present.length > 0;
  if (name.problem && !fromList) return name;
  const meant = name.problem ? present : pupilsCalled(present, name.value);
  const pupil = meant.find(({ id }) => id === form.pupil) ?? (!fromList && meant.length === 1 ? meant[0] : undefined);
  if (pupil) return { value: { kind: "seat", pupil } };
  if (name.problem || meant.length > 0) return { value: askWhich(inClass, meant, now) };
  const mustAsk = !form.isNew && !inClass.locked && present.some(({ position }) => position !== null);
  return { value: { kind: mustAsk ? "notListed" : "new", name: name.value } };
}
