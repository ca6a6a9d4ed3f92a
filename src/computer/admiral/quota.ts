import { at, nth, total } from '../vector.ts';
import { siteOf, type Site } from './chart.ts';
import type { Survey } from './survey.ts';

/** Until this many games are seen, ships are mostly taken to be placed one by one. */
const DOUBT = 1.5;

/**
 * How many ships a player gives to a kind of site. Someone who lays three along the edges, and always
 * three, has none left there once those are sunk: far from what choosing for each ship alone would give.
 */
export interface Quota {
  /** By site, whether it is of that kind. */
  readonly holds: readonly boolean[];
  /** By their number, how much likelier a fleet is than if each ship were placed alone. */
  readonly factors: readonly number[];
}

/** The chance of each number of successes, among tries with these chances. */
const spread = (chances: readonly number[]): number[] =>
  chances.reduce(
    (sums, chance) =>
      [...sums, 0].map(
        (sum, count) => sum * (1 - chance) + (count && chance * nth(sums, count - 1)),
      ),
    [1],
  );

/** From how many ships of that kind each earlier fleet had. */
export function quotaFrom(
  holds: readonly boolean[],
  counts: readonly number[],
  ships: number,
): Quota {
  const share = (total(counts) + 1) / (counts.length * ships + 2);
  const factors = spread(Array<number>(ships).fill(share)).map(
    (expected, count) =>
      (counts.filter((seen) => seen === count).length / expected + DOUBT) / (counts.length + DOUBT),
  );
  return { holds, factors };
}

/** Reweighs a survey's sites of that kind, by how much of the quota the wrecks and the other ships leave. */
export function applyQuota(
  { chart, waters, prospects, weights }: Survey,
  { holds, factors }: Quota,
): void {
  const sunk = waters.wrecks.filter(
    ({ ship, placement }) => holds[siteOf(chart, ship, placement)?.index ?? 0],
  ).length;
  const shareOf = (sites: readonly Site[]): number => {
    let [held, all] = [0, 0];
    for (const { index } of sites) {
      all += at(weights, index);
      if (holds[index]) held += at(weights, index);
    }
    return all && held / all;
  };
  const shares = prospects.map(({ unfound }) => shareOf(unfound));
  prospects.forEach(({ afloat, unfound, wounded }, squadron) => {
    if (!afloat) return;
    const others: number[] = [];
    prospects.forEach((other, kind) => {
      for (let ship = Number(kind === squadron); ship < other.afloat; ship++)
        others.push(nth(shares, kind));
    });
    const counts = spread(others);
    const given = (own: number): number =>
      total(counts.map((chance, count) => chance * nth(factors, sunk + count + own)));
    const odds = given(1) / given(0);
    for (const sites of [unfound, wounded])
      for (const { index } of sites) if (holds[index]) weights[index] = at(weights, index) * odds;
  });
}
