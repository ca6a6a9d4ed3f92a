/** Numbers by cell or by site. */
export type Sums = Float64Array;

const SLAB = 1 << 15;
let slab = new Float64Array(0);
let used = 0;

/** New sums, all zero. They are cut from a larger array, since a shot needs dozens and each is slow to allocate. */
export function zeros(length: number): Sums {
  if (used + length > slab.length) [slab, used] = [new Float64Array(Math.max(SLAB, length)), 0];
  return slab.subarray(used, (used += length));
}

export const at = (sums: Sums, index: number): number => sums[index] ?? 0;

/**
 * The same for a plain list. Keep lists of cells away from it: V8 would turn their whole numbers into
 * floats to match its other callers, and every loop over a site would take twice as long.
 */
export const nth = (list: readonly number[], index: number): number => list[index] ?? 0;

export function add(sums: Sums, index: number, amount: number): void {
  sums[index] = (sums[index] ?? 0) + amount;
}

export function sumAt(sums: Sums, indices: readonly number[]): number {
  let sum = 0;
  for (const index of indices) sum += sums[index] ?? 0;
  return sum;
}

export const total = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0);

export function largest(sums: Sums): number {
  let top = 0;
  for (let index = 0; index < sums.length; index++) top = Math.max(top, sums[index] ?? 0);
  return top;
}
