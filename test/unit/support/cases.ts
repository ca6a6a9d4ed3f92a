import fc from 'fast-check';

/** `npm test` tries the first quarter of a test's generated cases, and `npm run soak:engine` all. */
export const THOROUGH = import.meta.env.MODE === 'soak';

const tried = (count) => (THOROUGH ? count : Math.ceil(count / 4));

/** `usual` is the number for `npm test`, where a quarter would take too long. */
export const cases = (count, usual = tried(count)) => ({ numRuns: THOROUGH ? count : usual });

export const seeds = (count) => [...Array(tried(count)).keys()];

fc.configureGlobal({ seed: 1942, ...cases(100) });
