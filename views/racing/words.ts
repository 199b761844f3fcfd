import type { Catalogue } from "../../src/i18n/languages.ts";
import { exactClockText } from "../../src/play/clock.ts";
import type { Headway, Setup } from "../../src/puzzles/puzzle.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import type { News } from "../../src/racing/news.ts";
import type { Race } from "../../src/racing/race.ts";
import type { Standing } from "../../src/racing/standings.ts";
import { inParUnit } from "../board/words.ts";

/** A round's board, with the progress that it starts at and the most that there is. */
export type RoundTrack = Setup & Headway;

export function trackOf({ rounds }: Race, round: number): RoundTrack {
  const setup = openBoard(rounds[round].board);
  return { ...setup, ...setup.puzzle.progress(setup.board) };
}

export function roundTitle(t: Catalogue, { rounds }: Race, round: number): string {
  return [t.race.round(round + 1, rounds.length), rounds[round].name].filter(Boolean).join(" · ");
}

export function rulesWords(t: Catalogue, { rounds, limitMs, by }: Race): string {
  return t.site.join([t.race.rules(rounds.length, t.race.duration(limitMs / 1000)), t.race.by[by]]);
}

export function progressWords(t: Catalogue, { puzzle, most }: RoundTrack, done: number): string {
  return t.race.progress[puzzle.kind](done, most);
}

/** "0:12.34, 31 steps", or how far they have come. */
export function resultWords(t: Catalogue, track: RoundTrack, { rank, solved, ms, count, progress }: Standing): string {
  if (rank === undefined) return t.race.unranked;
  return solved
    ? t.board.label(exactClockText(ms), inParUnit(t, track.puzzle, count))
    : progressWords(t, track, progress);
}

export function standingsWords(t: Catalogue, track: RoundTrack, standings: readonly Standing[]): string {
  return t.site.join(
    standings.map((standing) =>
      standing.rank === undefined
        ? t.play.moved(t.board.label(standing.racer.name, t.race.unranked))
        : t.race.placed(t.race.place(standing.rank), standing.racer.name, resultWords(t, track, standing)),
    ),
  );
}

export function newsWords(t: Catalogue, all: readonly News[]): string {
  const { race } = t;
  const say = (news: News): string => {
    switch (news.kind) {
      case "countdown":
        return String(news.seconds);
      case "left":
        return race.secondsLeft(news.seconds);
      case "finished":
        return race.hasFinished(news.standing.racer.name, exactClockText(news.standing.ms));
      case "started":
      case "over":
        return race[news.kind];
      case "rematch":
        return race.rematchReady;
    }
  };
  return t.site.join(all.map(say));
}
