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
    [board.rows, board.cols, board.islands, touching],
    fleet.map(({ shape, lies, dives }) => [shape, lies, dives]),
  ]);

/** Whether the fleet fits, as `packFleet` would say, and if so a layout. */
export const packingOf = (rules: Rules): Packing =>
  quickPackingOf(rules) ?? rememberPacking(rules, packFleet(rules));

/** Whether `packingOf` would take long. */
export const needsLongSearch = (rules: Rules): boolean => !quickPackingOf(rules);

function quickPackingOf(rules: Rules): Packing | undefined {
  const kept = known.get(keyOf(rules));
  if (kept) return kept;
  const quick = packFleet(rules, QUICK_SEARCH);
  // `too-tight` means that the search gave up, so the fleet may still fit.
  return quick.error === 'too-tight' ? undefined : rememberPacking(rules, quick);
}

/** Keeps a result of `packFleet`, which may have been found in a worker. */
export function rememberPacking(rules: Rules, packing: Packing): Packing {
  if (known.size >= MAX_KEPT) known.clear();
  known.set(keyOf(rules), packing);
  return packing;
}
