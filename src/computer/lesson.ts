import type { Cell } from '../rules/board.ts';
import type { Layout } from '../rules/layout.ts';
import type { Rules } from '../rules/rules.ts';

/** What one finished game revealed of the player. */
export interface Lesson {
  readonly rules: Rules;
  /** Where they hid their fleet. */
  readonly layout: Layout | null;
  /** Where they fired, in order. */
  readonly shots: readonly Cell[];
}

/** How many of the latest lessons are kept. */
export const LESSONS_KEPT = 40;
