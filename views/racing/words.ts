import type { RankBy } from "../../src/classroom/ranking.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import { exactClockText } from "../../src/play/clock.ts";
import type { Headway, Puzzle, Unit } from "../../src/puzzles/puzzle.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import type { News } from "../../src/racing/news.ts";
import type { Race, Racer, Team } from "../../src/racing/race.ts";
import type { Standing } from "../../src/racing/standings.ts";
import { inParUnit } from "../board/words.ts";

export function raceTitle(t: Catalogue, { title }: Race): string {
  return title || t.race.title;
}

/** An untitled class goes by its number. Its code would let anyone who sees the race into the class. */
export function teamName(t: Catalogue, { title, number }: Team): string {
  return title || t.race.teams.untitled(number);
}

/** With their class, where there are several. */
export function racerWords(t: Catalogue, { name, team }: Racer): string {
  return team ? t.board.label(name, teamName(t, team)) : name;
}

export function puzzleOf({ rounds }: Race, round: number): Puzzle {
  return openBoard(rounds[round].board).puzzle;
}

/** The tiles home at the start of a round, and the most that there can be. Undefined if its puzzle shows no progress. */
export function startingHeadway({ rounds }: Race, round: number): Headway | undefined {
  const { puzzle, board } = openBoard(rounds[round].board);
  return puzzle.progress?.(board);
}

/** What is counted over these puzzles. */
export function unitOf(puzzles: readonly Puzzle[]): Unit | "both" {
  return puzzles.every(({ parUnit }) => parUnit === puzzles[0].parUnit) ? puzzles[0].parUnit : "both";
}

export function winnerWords(t: Catalogue, by: RankBy, puzzles: readonly Puzzle[]): string {
  return t.race.by[by === "time" ? by : unitOf(puzzles)];
}

export function roundTitle(t: Catalogue, { rounds }: Race, round: number): string {
  return [t.race.round(round + 1, rounds.length), rounds[round].name].filter(Boolean).join(" · ");
}

export function rulesWords(t: Catalogue, race: Race): string {
  const { rounds, limitMs, by } = race;
  const puzzles = rounds.map((_, round) => puzzleOf(race, round));
  return t.site.join([t.race.rules(rounds.length, t.race.duration(limitMs / 1000)), winnerWords(t, by, puzzles)]);
}

/** "0:12.34, 31 steps", or how far they have come. */
export function resultWords(t: Catalogue, { status, run, ms, count, toGo }: Standing): string {
  if (!run) return t.race.states.notStarted;
  if (status === "helped") return t.race.unranked;
  const { puzzle, board } = run.position;
  if (status === "solved") return t.board.label(exactClockText(ms), inParUnit(t, puzzle, count));
  if (toGo !== undefined) return t.race.toGo(inParUnit(t, puzzle, toGo));
  const headway = puzzle.progress?.(board);
  return headway ? t.race.tilesHome(headway.done, headway.most) : t.race.playing;
}

/** As `resultWords`, while a racer who has not started may still do so. */
export function progressWords(t: Catalogue, standing: Standing): string {
  return standing.run ? resultWords(t, standing) : t.classroom.states.notStarted;
}

export function standingsWords(t: Catalogue, standings: readonly Standing[]): string {
  return t.site.join(
    standings.map((standing) =>
      standing.rank === undefined
        ? t.play.moved(t.board.label(racerWords(t, standing.racer), progressWords(t, standing)))
        : t.race.placed(t.race.place(standing.rank), racerWords(t, standing.racer), progressWords(t, standing)),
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
        return race.hasFinished(racerWords(t, news.standing.racer), exactClockText(news.standing.ms));
      case "started":
      case "over":
        return race[news.kind];
    }
  };
  return t.site.join(all.map(say));
}
