/** Keeps a solver's tables between runs. It gives back exactly the bytes that `build` made, or calls it again. */
export type TableCache = (name: string, build: () => Uint8Array) => Uint8Array;

export const noCache: TableCache = (_name, build) => build();
