/** A source of numbers that are uniform in [0, 1). */
export type Random = () => number;

/** 128 bits, as four unsigned 32-bit words. */
export type Seed = readonly number[];

/** Unsigned 32-bit integers from the sfc32 generator, designed by Chris Doty-Humphrey. */
export function seededWords(seed: Seed): () => number {
  let [a = 0, b = 0, c = 0, counter = 1] = seed;
  const next = (): number => {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  };
  // Seeds that differ in a few bits need some rounds to drift apart.
  for (let round = 0; round < 16; round++) next();
  return next;
}

export function seededRandom(seed: Seed): Random {
  const nextWord = seededWords(seed);
  return () => nextWord() / 2 ** 32;
}

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError('Nothing to pick from');
  return item;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}
