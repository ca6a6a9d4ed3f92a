// Searching for a place for a tight fleet can take seconds, so the latest results are kept.
import type { Result } from '../lib/result.ts';
import { packFleet, QUICK_SEARCH, type FitError } from './fit.ts';
import type { Layout } from './layout.ts';
import type { Rules } from './rules.ts';

export type Packing = Result<Layout, FitError>;

const MAX_KEPT = 32;

const known = new Map<string, Packing>();

const keyOf = ({ board, touching, fleet }: Rules): string =>
  JSON.stringify([
    [board.rows, board.cols, touching],
    fleet.map(({ shape, lies, dives }) => [shape, lies, dives]),
  ]);

/** What `packFleet` gives for these rules. */
export const packingOf = (rules: Rules): Packing =>
  known.get(keyOf(rules)) ?? rememberPacking(rules, packFleet(rules));

/** Whether `packingOf` would take long. */
export const needsLongSearch = (rules: Rules): boolean =>
  !known.has(keyOf(rules)) && packFleet(rules, QUICK_SEARCH).error === 'too-tight';

/** Keeps a result of `packFleet`, which may have been found in a worker. */
export function rememberPacking(rules: Rules, packing: Packing): Packing {
  if (known.size >= MAX_KEPT) known.clear();
  known.set(keyOf(rules), packing);
  return packing;
}
