const CONTEXT_KINDS = ["lesson", "daily", "race"] as const;

/** What a game is part of. The play loop treats every game alike; the context says where it leads, and how it is shown. */
export interface Context {
  readonly kind: (typeof CONTEXT_KINDS)[number];
  /** Which exercise, day's puzzle or round. Its feature gives this its meaning. */
  readonly id: string;
}

/** What a game against others is held to. */
export interface Contest {
  /** While this holds, nobody else may see the game, and the coach says nothing about it. */
  readonly secret: boolean;
  /** After this no move is taken. */
  readonly endsAt: number;
}

/** As it is stored, and as a game's summary has it. */
export function writeContext({ kind, id }: Context): string {
  return `${kind}:${id}`;
}

export function readContext(text: string | null): Context | undefined {
  const kind = CONTEXT_KINDS.find((each) => text?.startsWith(`${each}:`));
  return kind && text ? { kind, id: text.slice(kind.length + 1) } : undefined;
}
