/** Whose share of the solver a job uses. Groups take turns, and so do the players in a group. */
export interface Asker {
  /** Usually a network address, which a whole school may share. */
  group: string;
  player: string;
}

/** Jobs that wait, in turns by who asked. When there are too many, whoever has most gives one up. */
export class FairQueue<T> {
  private readonly most: number;
  /** A Map keeps its order, so the first group, and the first player in it, have waited longest for a turn. */
  private readonly groups = new Map<string, Map<string, T[]>>();

  constructor(most: number) {
    this.most = most;
  }

  /** Gives the job that was turned away to make room, if any. That may be the new one. */
  add({ group, player }: Asker, job: T): T | undefined {
    const players = this.groups.get(group) ?? new Map<string, T[]>();
    this.groups.set(group, players.set(player, [...(players.get(player) ?? []), job]));
    if (this.jobs().length <= this.most) return undefined;
    const crowded = largest(this.groups, (each) => [...each.values()].flat().length);
    const dropped = largest(crowded, (jobs) => jobs.length).pop();
    this.forgetEmpty();
    return dropped;
  }

  take(): T | undefined {
    const players = sendFirstToBack(this.groups);
    const job = players && sendFirstToBack(players)?.shift();
    this.forgetEmpty();
    return job;
  }

  takeAll(): T[] {
    const all = this.jobs();
    this.groups.clear();
    return all;
  }

  /** How many jobs this asker has waiting, and how many other players have any. */
  waiting({ group, player }: Asker): { own: number; others: number } {
    const own = this.groups.get(group)?.get(player)?.length ?? 0;
    const players = [...this.groups.values()].reduce((sum, { size }) => sum + size, 0);
    return { own, others: players - (own > 0 ? 1 : 0) };
  }

  get empty(): boolean {
    return this.groups.size === 0;
  }

  private jobs(): T[] {
    return [...this.groups.values()].flatMap((players) => [...players.values()].flat() as T[]);
  }

  private forgetEmpty(): void {
    for (const [group, players] of this.groups) {
      for (const [player, jobs] of players) if (jobs.length === 0) players.delete(player);
      if (players.size === 0) this.groups.delete(group);
    }
  }
}

/** Of equals, the last. */
function largest<V>(map: Map<string, V>, size: (value: V) => number): V {
  return [...map.values()].reduce((most, each) => (size(each) >= size(most) ? each : most));
}

function sendFirstToBack<V>(map: Map<string, V>): V | undefined {
  const [first] = map;
  if (!first) return undefined;
  map.delete(first[0]);
  map.set(...first);
  return first[1];
}
