import { ChapterStory } from "../../../views/play/chapter-story.tsx";
import type { Frame } from "../../../views/play/frame.ts";
import { dealBefore } from "../../actions/games/deal-before.ts";
import type { OpenGame } from "../../actions/games/open-game.ts";
import type { OccasionOf } from "../../play/occasion.ts";
import { chapterOpenedBy } from "../../puzzles/registry/levels.ts";
import type { Ctx } from "../context.ts";

// The frames of games that a player starts for themselves.

/** Someone who goes from level to level never sees a chapter's page, so its first level tells its story too. */
export function levelFrame({ var: { visit } }: Ctx, _open: OpenGame, { slug }: OccasionOf<"level">): Frame {
  const chapter = chapterOpenedBy(slug);
  return chapter ? { aside: ChapterStory({ t: visit.t, chapter }) } : {};
}

export async function dealFrame({ var: { services, actor, visit } }: Ctx, { saved }: OpenGame): Promise<Frame> {
  // A deal in a fragment was fetched ahead, when the board before it may have stood otherwise.
  return saved.rev || visit.fragment ? {} : { undoesDeal: !!(await dealBefore(services, actor, saved.game)) };
}

export function copyFrame(_c: Ctx, { saved }: OpenGame): Frame {
  return { begunByFriend: saved.game.attempt.restarts === 0 };
}
