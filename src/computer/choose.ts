import type { Waters } from '../game/waters.ts';
import type { Cell } from '../rules/board.ts';
import { seededRandom, type Seed } from '../rules/random.ts';
import type { Rules } from '../rules/rules.ts';
import { captainShots } from './captain.ts';
import type { Level } from './levels.ts';

/** All that the computer is ever told: what a person in its seat would know. */
export interface Question {
  readonly level: Level;
  readonly rules: Rules;
  readonly waters: Waters;
  readonly count: number;
  readonly seed: Seed;
}

const SHOOTERS: Record<Level, typeof captainShots> = { Captain: captainShots };

export const chooseShots = ({ level, rules, waters, count, seed }: Question): Cell[] =>
  SHOOTERS[level](rules, waters, count, seededRandom(seed));
