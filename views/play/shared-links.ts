import { exercisePath, findExercise } from "../../src/learning/courses.ts";
import { drawnBoard, type Scene } from "../../src/pictures/scene.ts";
import { challengeSet, type KnownPar } from "../../src/play/challenge.ts";
import { type Game, setupNow } from "../../src/play/game.ts";
import { challengePath, frozenLink } from "../../src/play/links.ts";
import { policyOf } from "../../src/play/occasion.ts";
import { LONGEST_QR_LINK } from "../shared/qr-code.tsx";
import { linkToSend, type Visit } from "../shared/visit.ts";
import { invitationWords } from "./challenge-words.ts";
import { challengeLine, gameLine } from "./preview.ts";

export interface SharedLink {
  id: string;
  label: string;
  url: string;
  note?: string;
}

/** The one link that Share offers, with the words that go with it in a share sheet. */
export interface MainLink extends SharedLink {
  message: string;
}

/** An exercise is sent as itself, since no other link holds its goal. A win is a challenge, and any other game its moment. */
export function mainLink(visit: Visit, game: Game, par: KnownPar): MainLink {
  const { t } = visit;
  const lesson = lessonPathOf(game);
  if (lesson) {
    const url = linkToSend(visit, lesson);
    return { id: "lesson-link", label: t.share.lessonLink, url, message: t.share.lines.lesson };
  }
  const challenge = challengeSet(game);
  if (challenge) return { ...challengeLink(visit, game, par), message: challengeLine(t, game, challenge, par) };
  return { ...momentLink(visit, game), message: gameLine(t, { game, stored: false, par }) };
}

/** An exercise that a teacher set has none, since the lesson's page shows how it is done and they may forbid help. */
export function lessonPathOf(game: Game): string | undefined {
  const exercise = "exercise" in game.occasion ? findExercise(game.occasion.exercise) : undefined;
  return exercise && policyOf(game).help === "free" ? exercisePath(exercise) : undefined;
}

/** Every link but the main one. A game that has not been stored has no live link. */
export function otherLinks(visit: Visit, game: Game, par: KnownPar, address: string, main: MainLink): SharedLink[] {
  const live = { id: "live-link", label: visit.t.share.liveLink, url: linkToSend(visit, address.split("?")[0]) };
  const all = [
    momentLink(visit, game),
    ...(address.startsWith("/games/") ? [live] : []),
    challengeLink(visit, game, par),
  ];
  return all.filter(({ id }) => id !== main.id);
}

export function momentLink(visit: Visit, game: Game): SharedLink {
  const { share } = visit.t;
  const { url, whole } = frozenLink(game, (path) => linkToSend(visit, path));
  return { id: "share-link", label: share.frozenLink, url, note: whole ? undefined : share.positionOnly };
}

function challengeLink(visit: Visit, game: Game, par: KnownPar): SharedLink {
  return { id: "challenge-link", ...invitationWords(visit.t, game, par), url: linkToSend(visit, challengePath(game)) };
}

/** The picture to save: the main link's QR code, beside the board that a friend who scans it will see. */
export function sharedScene(visit: Visit, game: Game): Scene {
  const { id, url } = mainLink(visit, game, undefined);
  const board = drawnBoard(id === "share-link" ? setupNow(game) : game.setup);
  return { boards: [board], link: url.length <= LONGEST_QR_LINK ? url : undefined };
}
