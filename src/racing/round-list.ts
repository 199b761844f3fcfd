import { type ListEntry, listEntries } from "../classroom/puzzle-list.ts";

/** A host's list is like a teacher's, but a line such as "30 moves" is an entry too. */
export function roundEntries(list: string): ListEntry[] {
  return listEntries(list);
}
