import { needsLongSearch, rememberPacking } from '../rules/known-packings.ts';
import type { Rules } from '../rules/rules.ts';
import type { Computer } from './mode-services.ts';

/** Has the worker find a place for a tight fleet, so that checking the rules does not stall the page. */
export async function prepareRules(computer: Computer, rules: Rules): Promise<void> {
  const packing = needsLongSearch(rules) && (await computer.ask('packFleet', { rules }));
  if (packing) rememberPacking(rules, packing);
}
