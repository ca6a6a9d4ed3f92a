// Arithmetic on arrays of numbers. A read out of range gives 0, so callers need not handle `undefined`.

/** An array of numbers, usually indexed by cell or by placement id. */
export type Vector = Float64Array;

/** How many numbers are allocated at once: 256 kB. */
const POOL_LENGTH = 1 << 15;
let pool = new Float64Array(0);
let usedLength = 0;

/**
 * A new vector of zeros. Choosing one shot needs dozens of vectors and typed arrays are slow to
 * allocate, so each vector is a new slice of one larger array.
 */
export function zeros(length: number): Vector {
  if (usedLength + length > pool.length) {
    pool = new Float64Array(Math.max(POOL_LENGTH, length));
    usedLength = 0;
  }
  usedLength += length;
  return pool.subarray(usedLength - length, usedLength);
}

export const valueAt = (vector: Vector, index: number): number => vector[index] ?? 0;

/**
 * Like `valueAt`, for a plain array. Do not pass it an array of board cells, which are integers. Other
 * callers pass arrays of floats, so the V8 engine would convert the cells to floats too, and every
 * loop over a ship's cells would take twice as long.
 */
export const arrayAt = (list: readonly number[], index: number): number => list[index] ?? 0;

export function addAt(vector: Vector, index: number, amount: number): void {
  vector[index] = (vector[index] ?? 0) + amount;
}

export function sumAt(vector: Vector, indices: readonly number[]): number {
  let sum = 0;
  for (const index of indices) sum += vector[index] ?? 0;
  return sum;
}

export const total = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0);

/** The largest entry, or 0 if none is positive. */
export function largest(vector: Vector): number {
  let max = 0;
  for (let index = 0; index < vector.length; index++) max = Math.max(max, vector[index] ?? 0);
  return max;
}
