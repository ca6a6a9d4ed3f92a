import fc from 'fast-check';

/** `npm test` tries the first quarter of a test's generated cases, and `npm run soak:engine` all. */
export const THOROUGH = import.meta.env.MODE === 'soak';

const tried = (count) => (THOROUGH ? count : Math.ceil(count / 4));

export const cases = (count) => ({ numRuns: tried(count) });

export const seeds = (count) => [...Array(tried(count)).keys()];

fc.configureGlobal({ seed: 1942, ...cases(100) });
