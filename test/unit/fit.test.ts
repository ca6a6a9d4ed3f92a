import { describe, expect, test } from 'vitest';
import { packFleet } from '../../src/rules/fit.ts';
import { hasOnlyLegalPlacements } from '../../src/rules/layout.ts';
import {
  CLASSIC,
  RULE_SETS,
  SEA_BATTLE,
  TORPEDO_DRILL,
  TORPEDO_HUNT,
} from '../../src/rules/rule-sets.ts';

const APART = { ...CLASSIC, name: 'Classic, no touching', touching: false };
const SIDES = Array.from({ length: 26 }, (_, index) => index + 1);
const on = (rules, rows, cols) => ({ ...rules, board: { rows, cols } });
const verdict = (rules, rows, cols) => packFleet(on(rules, rows, cols)).error ?? 'fits';

describe.each([...RULE_SETS, APART, TORPEDO_DRILL, TORPEDO_HUNT])('$name', (rules) => {
  test('each of the 676 boards is decided, and a fit comes with a legal layout', () => {
    for (const rows of SIDES)
      for (const cols of SIDES) {
        const { value, error } = packFleet(on(rules, rows, cols));
        if (error) expect(error, `${rows} × ${cols}`).toBe('too-small');
        else
          expect(hasOnlyLegalPlacements(on(rules, rows, cols), value), `${rows} × ${cols}`).toBe(
            true,
          );
      }
  });

  test('a board that is too small is so on its side too, and with a column less', () => {
    for (const rows of SIDES)
      for (const cols of SIDES.filter((cols) => verdict(rules, rows, cols) === 'too-small')) {
        expect(verdict(rules, cols, rows), `${cols} × ${rows}`).toBe('too-small');
        if (cols > 1) expect(verdict(rules, rows, cols - 1)).toBe('too-small');
      }
  });
});

test.each([
  [CLASSIC, 4, 5, 'fits'],
  [CLASSIC, 1, 17, 'fits'],
  [CLASSIC, 4, 4, 'too-small'],
  [CLASSIC, 2, 8, 'too-small'],
  [APART, 5, 7, 'fits'],
  [APART, 6, 6, 'too-small'],
  [SEA_BATTLE, 7, 7, 'fits'],
  [SEA_BATTLE, 6, 8, 'too-small'],
  [SEA_BATTLE, 1, 26, 'too-small'],
  [SEA_BATTLE, 4, 12, 'too-small'],
])('$0.name on $1 × $2: $3', (rules, rows, cols, expected) => {
  expect(verdict(rules, rows, cols)).toBe(expected);
});
