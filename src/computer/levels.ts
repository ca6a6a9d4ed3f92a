/** The computer opponent's difficulty levels, from the weakest to the strongest. */
export const LEVELS = ['Cadet', 'Officer', 'Captain', 'Admiral'] as const;

export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = 'Officer';

export const levelNamed = (name: string): Level | undefined =>
  LEVELS.find((level) => level === name);
