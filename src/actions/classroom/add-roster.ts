import type { Result } from "../../board/problem.ts";
import { type Class, inRosterOrder, MOST_PUPILS, type Pupil } from "../../classroom/class.ts";
import { nameKey } from "../../classroom/names.ts";
import { guessTicks } from "../../classroom/roster.ts";
import { distinctNames, type Match, matchEntries } from "../../classroom/roster-matching.ts";
import type { RosterQuestion } from "../../classroom/roster-reports.ts";
import { type Doubt, type Entry, readTicked, type Ticks } from "../../classroom/roster-ticks.ts";
import type { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { randomToken } from "../signing.ts";
import { addPupils } from "./add-pupils.ts";
import { changeClass } from "./change-class.ts";
import { addedBy, pastedId } from "./roster-paste.ts";
import { splitRoster } from "./split-roster.ts";

export interface RosterRequest {
  text: string;
  /** Different each time the empty form is shown. */
  key: string;
  /** What the teacher ticked, if they have been shown the table. */
  ticks?: Ticks;
  /** The places of the namesakes that the teacher was asked about, and of those whom they ticked as other pupils. */
  asked: string[];
  others: string[];
}

interface Added {
  paste: string;
  known: number;
}

/** A question counts as a refusal, so that it changes nothing. */
type Question = { code: "question" } & RosterQuestion;

const TOO_MANY: Doubt = { code: "tooMany", most: MOST_PUPILS };

/** Adds the pasted pupils whom the class lacks. If anything is unclear, it adds nobody and gives a question. */
export async function addRoster(
  services: Services,
  taught: Class,
  request: RosterRequest,
): Promise<Result<Added, Question | Refusal>> {
  const { value: rows, problem } = splitRoster(request.text);
  if (problem) return { problem };
  const { ticks, doubt } = request.ticks ? { ticks: request.ticks, doubt: undefined } : guessTicks(rows);
  const ask = (why: Doubt, namesakes: Match[] = []): { problem: Question } => ({
    problem: { code: "question", rows, ticks, doubt: doubt ?? why, namesakes },
  });
  const { value: entries, problem: unread } = readTicked(rows, ticks);
  if (unread?.code === "noneTicked" && !request.ticks && !doubt) return { problem: { code: "noRoster" } };
  if (unread) return ask(unread);
  if (entries.length > MOST_PUPILS) return ask(TOO_MANY);
  const paste = services.signer.sign("roster", JSON.stringify([taught.id, request.key, entries]));

  return await changeClass<Added, Question>(services, taught, async () => {
    const present = inRosterOrder(await services.store.pupils.ofClass(taught.id));
    // If this form was sent before, it is judged against the class as it was then, and its pupils are not added again.
    const done = addedBy(services, paste, present);
    const before = present.filter((pupil) => !done.includes(pupil));
    const matches = matchEntries(entries, before).map((match) => answered(match, request));
    const namesakes = matches.filter(({ question }) => question);
    if (doubt || namesakes.some(({ entry }) => !request.asked.includes(entry.place)))
      return ask({ code: "namesakes" }, namesakes);

    const fresh = matches.filter(({ pupil, question }) => question?.isNew ?? !pupil).map(({ entry }) => entry);
    const idOf = (entry: Entry) => pastedId(services, paste, entries.indexOf(entry));
    const missing = fresh.filter((entry) => !done.some(({ id }) => id === idOf(entry)));
    const names = distinctNames(missing, present);
    if (names.problem) return ask(names.problem, namesakes);
    const first = Math.max(-1, ...present.map(({ position }) => position ?? -1)) + 1;
    const positionOf = (entry: Entry) => first + entries.indexOf(entry);
    const wanted = missing.map((entry, i) => ({
      id: idOf(entry),
      name: names.value[i],
      number: entry.number,
      player: randomToken(),
      open: true,
      position: positionOf(entry),
    }));
    if ((await addPupils(services, taught.id, present, wanted)).problem) return ask(TOO_MANY, namesakes);
    for (const { entry, pupil } of matches)
      if (pupil && !fresh.includes(entry)) await enrol(services, pupil, entry, positionOf(entry));
    return { value: { paste, known: entries.length - fresh.length } };
  });
}

function answered(match: Match, { asked, others }: RosterRequest): Match {
  const { place } = match.entry;
  return match.question && asked.includes(place) ? { ...match, question: { isNew: others.includes(place) } } : match;
}

/** A pupil who is in the class already takes their number from the paste, and a line on the roster if they had none. */
async function enrol({ store }: Services, pupil: Pupil, entry: Entry, line: number): Promise<void> {
  const number = entry.number ?? pupil.number;
  if (nameKey(number ?? "") !== nameKey(pupil.number ?? "") || pupil.position === null)
    await store.pupils.enrol(pupil.id, { number, position: pupil.position ?? line });
}
