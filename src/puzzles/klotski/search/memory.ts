// A search's arrays take tens of megabytes. Left to the garbage collector, old ones would double the process's size, so
// these hand the memory back at once. Pages that were never written take none.

/** The same numbers in an array of at least this length. The old array must not be used again. */
export function enlarged(numbers: Int32Array<ArrayBuffer>, length: number): Int32Array<ArrayBuffer> {
  if (numbers.length >= length) return numbers;
  const larger = new Int32Array(length);
  larger.set(numbers);
  release(numbers);
  return larger;
}

export function release(...arrays: Int32Array<ArrayBuffer>[]): void {
  for (const { buffer } of arrays) buffer.transfer(0);
}
