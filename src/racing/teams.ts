import type { Seat } from "../classroom/class.ts";
import { nameKey } from "../classroom/names.ts";
import type { RankBy } from "../classroom/ranking.ts";
import type { Team } from "./race.ts";
import { ranked, type Score, type Total } from "./standings.ts";

/** A class's score is that of its best few racers, so that a small class can beat a large one. */
export const SCORERS = 3;

export interface TeamTotal extends Score {
  team: Team;
  /** There is none until one of its racers has a rank. */
  rank?: number;
  /** Its racers, each with their rank within the class. */
  members: Total[];
}

/** Numbers the classes in the order given. A title that two of them share gains the number, to tell them apart. */
export function numberTeams(entered: readonly Omit<Team, "number">[]): Team[] {
  return entered.map((team, i) => {
    const isShared = entered.some((other) => other !== team && nameKey(other.title) === nameKey(team.title));
    return { ...team, number: i + 1, title: team.title && isShared ? `${team.title} (${i + 1})` : team.title };
  });
}

/** The seats from which someone may join a race of these classes. */
export function seatsIn(teams: readonly Team[], seats: readonly Seat[]): Seat[] {
  return seats.filter((seat) => teams.some(({ classId }) => classId === seat.class.id));
}

/** The classes, best first, ranked as racers are. Empty unless the race has several. */
export function teamTotals(by: RankBy, teams: readonly Team[], totals: readonly Total[]): TeamTotal[] {
  if (teams.length < 2) return [];
  const all = teams.map((team) => {
    const own = totals.filter(({ racer }) => racer.team?.id === team.id);
    const placed = ranked(
      by,
      own.filter(({ rank }) => rank),
    );
    const sum = (part: keyof Score) => placed.slice(0, SCORERS).reduce((total, score) => total + score[part], 0);
    const members = [...placed, ...own.filter(({ rank }) => !rank)];
    return { team, members, solved: sum("solved"), ms: sum("ms"), count: sum("count"), progress: sum("progress") };
  });
  const hasRank = ({ members }: TeamTotal) => members.some(({ rank }) => rank);
  return [...ranked(by, all.filter(hasRank)), ...all.filter((total) => !hasRank(total))];
}
