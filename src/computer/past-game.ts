import type { Cell } from '../rules/board.ts';
import type { Layout } from '../rules/layout.ts';
import type { Rules } from '../rules/rules.ts';

/**
 * What the player did in one finished game. The strongest computer opponent, the Admiral, learns
 * the player's habits from a list of these, oldest first.
 */
export interface PastGame {
  readonly rules: Rules;
  /** Where the player hid their fleet, or `null` if that was not revealed. */
  readonly layout: Layout | null;
  /** Where the player fired, in order. */
  readonly shots: readonly Cell[];
}

/** How many of the latest games are kept. */
export const PAST_GAMES_KEPT = 40;

/** Habits change, so each game has this fraction of the weight of the game after it. */
const DECAY_PER_GAME = 0.96;

/** How much a past game counts. The latest has age 0 and weight 1. */
export const weightByAge = (age: number): number => DECAY_PER_GAME ** age;
