import type { Cell } from '../rules/board.ts';
import type { Layout } from '../rules/layout.ts';
import type { Rules } from '../rules/rules.ts';
import type { Placement } from '../rules/shape.ts';
import type { WeaponUse } from '../rules/weapons.ts';

/** The versions of the record. See docs/formats.md. */
export const RECORD_FORMATS = [1, 2] as const;

/** A game takes the oldest format that holds its rules, so that older versions can play it. */
export const recordFormatOf = (rules: Rules): Header['format'] =>
  (rules.board.islands ?? rules.weapons ?? rules.givenRounds ?? rules.hiddenLengths) ? 2 : 1;

export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];

/** One value for each side. */
export type Pair<T> = readonly [T, T];

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

export const bySide = <T>(valueOf: (side: Side) => T): Pair<T> => [valueOf(0), valueOf(1)];

export const withValueForSide = <T>(pair: Pair<T>, side: Side, value: T): Pair<T> =>
  side === 0 ? [value, pair[1]] : [pair[0], value];

export interface Header {
  readonly format: (typeof RECORD_FORMATS)[number];
  readonly id: string;
  readonly rules: Rules;
  readonly names: Pair<string>;
  readonly starter: Side;
}

export interface Secret {
  readonly layout: Layout;
  /** 256 random bits in hex, so that a commitment cannot be matched by trying layouts. */
  readonly salt: string;
}

export interface Wreck {
  readonly ship: number;
  readonly placement: Placement;
}

/** The answer to one shot. */
export interface ShotResult {
  readonly hit: boolean;
  readonly sunk: readonly Wreck[];
  /** The hydrophone reading: rows plus columns to the nearest ship afloat. */
  readonly distance?: number;
}

export interface Commitment {
  readonly type: 'commit';
  readonly side: Side;
  readonly hash: string;
}

/** What a side fires at in one turn. */
export interface Aim {
  /** With a weapon, the cells that it reaches and that have not been fired at. */
  readonly cells: readonly Cell[];
  readonly use?: WeaponUse;
}

export interface Fire extends Aim {
  readonly type: 'fire';
  readonly side: Side;
  readonly seal: string;
}

export interface Answer {
  /** One for each cell that was fired at. A weapon may fire at fewer than it could reach. */
  readonly results: readonly ShotResult[];
  /** The answer to a weapon that counts. */
  readonly count?: number;
}

export interface Report extends Answer {
  readonly type: 'report';
  readonly side: Side;
}

export interface Ending {
  readonly type: 'end';
  readonly side: Side;
  /** `null` from a side that never committed to a fleet. */
  readonly secret: Secret | null;
  /**
   * How many fire and report entries the side had seen when it resigned, `placing` if it had not
   * seen both commitments, or `null` if it did not resign. Written down because the two copies of a
   * record may receive the same entries in different orders.
   */
  readonly resignedAt: number | 'placing' | null;
}

export type TurnEntry = Fire | Report;

/** Everything that follows the header. `side` is always the entry's writer. */
export type Entry = Commitment | TurnEntry | Ending;
