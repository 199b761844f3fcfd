/** A queue that serves players in turn, so that one player's many jobs do not delay the others. */
export class FairQueue<T> {
  private readonly capacity: number;
  /** Each player's jobs, oldest first. A Map keeps its keys in order, and the first player has the next turn. */
  private readonly players = new Map<string, T[]>();

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  /**
   * Adds a job. If that overfills the queue, the player with the most jobs loses their newest one, which is returned.
   * It may be the job that was just added.
   */
  add(player: string, job: T): T | undefined {
    this.players.set(player, [...(this.players.get(player) ?? []), job]);
    if (this.jobs().length <= this.capacity) return undefined;
    const [busiest, jobs] = [...this.players].reduce((most, each) => (each[1].length >= most[1].length ? each : most));
    if (jobs.length === 1) this.players.delete(busiest);
    return jobs.pop();
  }

  /** Takes the first player's oldest job, and sends that player to the back if they have more. */
  take(): T | undefined {
    const [first] = this.players;
    if (!first) return undefined;
    const [player, [job, ...rest]] = first;
    this.players.delete(player);
    if (rest.length > 0) this.players.set(player, rest);
    return job;
  }

  takeAll(): T[] {
    const all = this.jobs();
    this.players.clear();
    return all;
  }

  /** How many jobs this player has waiting, and how many other players have any. */
  waiting(player: string): { own: number; others: number } {
    const own = this.players.get(player)?.length ?? 0;
    return { own, others: this.players.size - (own > 0 ? 1 : 0) };
  }

  private jobs(): T[] {
    return [...this.players.values()].flat();
  }
}
