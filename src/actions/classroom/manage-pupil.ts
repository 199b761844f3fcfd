import { type Class, inRosterOrder } from "../../classroom/class.ts";
import { readName, withName } from "../../classroom/names.ts";
import type { PupilFacts } from "../../classroom/reports.ts";
import type { PupilActivity } from "../../store/activity.ts";
import { issueNewCode } from "../players/personal-code.ts";
import type { ActionResult } from "../refusal.ts";
import type { Services } from "../services.ts";
import { changeClass } from "./change-class.ts";
import { loadProgress, PAGE_WAIT_MS } from "./class-progress.ts";
import { setsOf } from "./manage-sets.ts";
import { mergePupils } from "./merge-pupils.ts";

export type PupilRequest =
  { kind: "rename"; name: string } | { kind: "merge"; other: string } | { kind: "newCard" | "release" | "remove" };

/** A teacher's change to one pupil. */
export function managePupil(
  services: Services,
  taught: Class,
  id: string,
  request: PupilRequest,
): Promise<ActionResult<void>> {
  const { pupils, activity } = services.store;
  return changeClass<void>(services, taught, async () => {
    const present = await activity.ofClass(taught.id);
    const pupil = present.find((each) => each.id === id);
    const others = present.filter((each) => each !== pupil);
    // A removal may be sent twice.
    if (!pupil) return request.kind === "remove" ? { value: undefined } : { problem: { code: "noPupil" } };
    switch (request.kind) {
      case "rename": {
        const name = readName(request.name);
        if (name.problem) return name;
        if (withName(others, name.value)) return { problem: { code: "nameInUse", name: name.value } };
        return { value: await pupils.rename(id, name.value) };
      }
      case "merge": {
        const other = others.find((each) => each.id === request.other);
        if (!other) return { problem: { code: request.other ? "noPupil" : "noOtherPupil" } };
        await mergePupils(services, taught.id, other, pupil);
        return { value: await carryOnAs(services, other, pupil) };
      }
      case "newCard":
        return { value: await issueNewCode(services, pupil.player, { knowsCode: false, replacedBy: null }) };
      case "release":
        return { value: await pupils.setHolder(id, { holder: null, open: true }) };
      case "remove":
        return { value: await pupils.remove(id) };
    }
  });
}

/**
 * The browser that was playing as the row which has gone now holds the other seat by name, if it was the last to play.
 * The two players stay two: only a personal code can make them one.
 */
async function carryOnAs({ store }: Services, gone: PupilActivity, kept: PupilActivity): Promise<void> {
  const isLatest = !kept.holder || (gone.seenAt ?? 0) >= (kept.seenAt ?? 0);
  if (!gone.open && isLatest)
    await store.pupils.setHolder(kept.id, { holder: gone.holder ?? gone.player, open: false });
}

/** What a pupil's page shows: the pupil, the rest of the class, and their results. */
export async function describePupil(services: Services, taught: Class, id: string): Promise<ActionResult<PupilFacts>> {
  const present = inRosterOrder(await services.store.pupils.ofClass(taught.id));
  const pupil = present.find((each) => each.id === id);
  if (!pupil) return { problem: { code: "noPupil" } };
  const puzzles = (await setsOf(services, taught)).flatMap((set) => set.puzzles);
  const byPuzzle = (await loadProgress(services, [pupil], puzzles, PAGE_WAIT_MS))(id);
  return { value: { pupil, others: present.filter((each) => each !== pupil), puzzles, byPuzzle } };
}
