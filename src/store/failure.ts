/** The driver's own error, from under Drizzle's, whose message quotes the query and its values. */
export function rootCause(error: unknown): { code?: string; name?: string; message?: string } {
  const { cause } = error as Error;
  return cause ? rootCause(cause) : (error as Error);
}

/** The database failed or did not answer. This is logged, so it omits the driver's message, which may quote a name. */
export class StoreUnavailable extends Error {
  constructor(error: unknown) {
    const { code, name } = rootCause(error);
    super(`database: ${code ?? name}`);
  }
}

/** A row holds something that this program never writes. This is logged, so `fault` must not quote the row. */
export class CorruptRow extends Error {
  constructor(column: string, fault: string) {
    super(`Corrupt ${column}: ${fault}`);
  }
}
