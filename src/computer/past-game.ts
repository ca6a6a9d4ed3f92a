import type { Cell } from '../rules/board.ts';
import type { Layout } from '../rules/layout.ts';
import type { Rules } from '../rules/rules.ts';

/** What one finished game revealed of the player. */
export interface PastGame {
  readonly rules: Rules;
  /** Where they hid their fleet. */
  readonly layout: Layout | null;
  /** Where they fired, in order. */
  readonly shots: readonly Cell[];
}

/** How many of the latest lessons are kept. */
export const PAST_GAMES_KEPT = 40;
