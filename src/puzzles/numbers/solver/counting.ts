/** Adds up the bits in pairs, then in fours, then in bytes. */
export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function factorial(n: number): number {
  return n < 2 ? 1 : n * factorial(n - 1);
}

/** The number of ways to choose `k` things from `n`. */
export function choices(n: number, k: number): number {
  return k === 0 ? 1 : (choices(n - 1, k - 1) * n) / k;
}

/** An ordering's place among all orderings of its distinct items. Ascending order is 0. */
export function orderRank(items: readonly number[]): number {
  let place = 0;
  for (let i = 0; i < items.length; i++) {
    place *= items.length - i;
    for (let later = i + 1; later < items.length; later++) if (items[later] < items[i]) place++;
  }
  return place;
}

/** Every ordering of the ascending items, by rank. */
export function orderings(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, i) => orderings(items.toSpliced(i, 1)).map((rest) => [first, ...rest]));
}
