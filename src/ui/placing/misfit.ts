import type { Board } from '../../rules/board.ts';
import { nearestBoard } from '../../rules/nearest-board.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Announcement } from '../parts/announcement.ts';
import { boardSize } from '../wording/words.ts';

/** Why a fleet does not go on its board, and the nearest board that it does go on. */
export function explainMisfit(
  rules: Rules,
  why: 'too-small' | 'too-tight',
): { reason: Announcement; nearest?: Board } {
  const nearest = nearestBoard(rules);
  const verdict = why === 'too-small' ? 'too small' : 'too tight';
  const advice = nearest
    ? `The nearest that works is ${boardSize(nearest)}.`
    : 'Try fewer or shorter ships.';
  return {
    reason: { text: `A ${boardSize(rules.board)} board is ${verdict} for this fleet. ${advice}` },
    nearest,
  };
}
