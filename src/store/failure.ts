/** The driver's own error, from under Drizzle's, whose message quotes the query and its values. */
export function rootCause(error: unknown): { code?: string; name?: string; message?: string } {
  const { cause } = error as Error;
  return cause ? rootCause(cause) : (error as Error);
}

/** Carries only the driver's code: its words could hold a pupil's name, and this goes into the log. */
export class StoreUnavailable extends Error {
  constructor(error: unknown) {
    const { code, name } = rootCause(error);
    super(`database: ${code ?? name}`);
  }
}
