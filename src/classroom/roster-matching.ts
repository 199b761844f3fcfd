import type { Result } from "../board/problem.ts";
import type { Pupil } from "./class.ts";
import { nameKey } from "./names.ts";
import { type Doubt, type Entry, tooLong } from "./roster-ticks.ts";

// Works out which of a paste's pupils the class has already. A name with the same number is the same pupil. So is a name
// alone, if the paste has most of the class in it and is therefore the roster again. For any other, the teacher is asked.

export interface Match {
  entry: Entry;
  /** The pupil in the class who has this name. */
  pupil?: Pupil;
  /** Present if the entry may be either a second pupil of this name or a repeat. It holds the likelier answer. */
  question?: { isNew: boolean };
}

const NUMBER_FIRST = /^(?<number>[a-z]{0,4}\d+)[号號.]? (?<name>.+)$/i;
const NUMBER_LAST = /^(?<name>.+) (?<number>[a-z]{0,4}\d+)[号號]?$/i;

/** A pupil's name and number apart, as keys. A pupil who shares a name has a number in it. */
function keysOf({ name, number }: Pupil): { names: string[]; number: string } {
  const parts = (NUMBER_FIRST.exec(name) ?? NUMBER_LAST.exec(name))?.groups;
  return { names: [name, parts?.name ?? name].map(nameKey), number: nameKey(number ?? parts?.number ?? "") };
}

export function matchEntries(entries: readonly Entry[], present: readonly Pupil[]): Match[] {
  const unmatched = new Set(present.map((pupil) => ({ pupil, ...keysOf(pupil) })));
  const keyed = entries.map((entry) => ({ entry, name: nameKey(entry.name), number: nameKey(entry.number ?? "") }));
  function take(name: string, number?: string) {
    const found = [...unmatched].find((each) => each.names.includes(name) && (!number || each.number === number));
    if (found) unmatched.delete(found);
    return found;
  }
  // Numbers are matched first, so that a new namesake cannot take the place of a pupil further down the list.
  const sure = keyed.map(({ name, number }) => (number ? take(name, number) : undefined));
  const found = keyed.map(({ name }, i) => sure[i] ?? take(name));
  const matched = present.length - unmatched.size;
  const isWhole = matched * 2 > present.length;

  return keyed.map(({ entry, name, number }, i) => {
    const known = found[i];
    if (!known) {
      const repeats = keyed.some(
        (other, j) => (j < i || found[j]) && other.name === name && (!number || other.number === number),
      );
      return { entry, question: repeats ? { isNew: false } : undefined };
    }
    const { pupil } = known;
    const differs = !!number && !!known.number && known.number !== number;
    if (sure[i] || (isWhole && !differs)) return { entry, pupil };
    return { entry, pupil, question: { isNew: pupil.position !== null && (matched === 1 || (differs && !isWhole)) } };
  });
}

/** A name for each new pupil that nobody else has. Namesakes get their number in it or, if they have none, a count. */
export function distinctNames(added: readonly Entry[], present: readonly Pupil[]): Result<string[], Doubt> {
  const inClass = new Set(present.flatMap((pupil) => keysOf(pupil).names));
  const taken = new Set(present.map(({ name }) => nameKey(name)));
  const keys = added.map(({ name }) => nameKey(name));
  const names: string[] = [];
  for (const [i, entry] of added.entries()) {
    const isShared = inClass.has(keys[i]) || keys.indexOf(keys[i]) !== keys.lastIndexOf(keys[i]);
    const wanted = isShared ? entry.full : entry.name;
    let name = wanted;
    for (let count = 2; taken.has(nameKey(name)); count++) name = `${wanted} ${count}`;
    const problem = tooLong("longName", entry.line, name);
    if (problem) return { problem };
    taken.add(nameKey(name));
    names.push(name);
  }
  return { value: names };
}
