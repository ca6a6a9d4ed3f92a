import type { Coordinate } from './board.ts';

export const HEADINGS = ['N', 'E', 'S', 'W'] as const;

export type Heading = (typeof HEADINGS)[number];

/** Where a fleet moves as it fires. `hold` is no move. */
export type FleetMove = Heading | 'hold';

export const OFFSET_BY_HEADING: Record<Heading, Coordinate> = {
  N: { row: -1, col: 0 },
  E: { row: 0, col: 1 },
  S: { row: 1, col: 0 },
  W: { row: 0, col: -1 },
};
