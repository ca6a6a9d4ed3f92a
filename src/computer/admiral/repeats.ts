import { at, total } from '../vector.ts';
import { siteOf, type Site } from './chart.ts';
import type { Posterior } from './posterior.ts';
import type { Prior } from './survey.ts';
import { damageAt } from './survey.ts';

/** How often a player of whom nothing is known is taken to use their last fleet again. */
const USUAL_CHANCE = 0.03;
const MOST_CERTAIN = 0.9;

/** An earlier fleet, as the numbers of its sites, and the chance that it is being used again. */
export interface Repeat {
  readonly sites: readonly number[];
  readonly chance: number;
}

/** From fleets given the latest first. A player who goes back one game, or two, is expected to again. */
export function repeatsIn(fleets: readonly (readonly number[])[]): Repeat[] {
  const keys = fleets.map((sites) => sites.toSorted((a, b) => a - b).join());
  const gaps = keys.map((key, age) => keys.indexOf(key, age + 1) - age);
  const repeats = fleets.map((sites, age) => {
    const times = gaps.filter((gap) => gap === age + 1).length;
    return { sites, chance: (times + USUAL_CHANCE / 2 ** age) / fleets.length };
  });
  const scale = Math.min(1, MOST_CERTAIN / total(repeats.map(({ chance }) => chance)));
  return repeats.map(({ sites, chance }) => ({ sites, chance: chance * scale }));
}

/** The earlier fleet that best fits the answers so far, and the chance that it is the one in play. */
export function likeliestRepeat(
  { chart, waters, evidence }: Posterior,
  expected: { repeats: readonly Repeat[]; prior: Prior; evidence: number },
): { afloat: Site[]; chance: number } | undefined {
  const wrecks = waters.wrecks.flatMap(
    ({ ship, placement }) => siteOf(chart, ship, placement) ?? [],
  );
  const hits = waters.marks.filter((mark) => mark === 'hit').length;
  const [best] = expected.repeats
    .map(({ sites, chance }) => ({
      chance,
      afloat: sites
        .flatMap((index) => chart.sites[index] ?? [])
        .filter((site) => !wrecks.includes(site)),
    }))
    .filter(({ afloat }) => {
      const damage = afloat.map((site) => damageAt(site, waters));
      return (
        afloat.length + wrecks.length === chart.rules.fleet.length &&
        total(damage) === hits &&
        afloat.every(({ cells }) => cells.some((cell) => waters.marks[cell] === 'unknown'))
      );
    })
    .sort((a, b) => b.chance - a.chance);
  if (!best) return undefined;

  // A fresh fleet would have given these same answers only with this chance.
  const coincidence = Math.exp(
    evidence +
      total(wrecks.map(({ index }) => Math.log(at(expected.prior.weights, index)))) -
      expected.evidence,
  );
  const fresh = 1 - total(expected.repeats.map(({ chance }) => chance));
  return { afloat: best.afloat, chance: best.chance / (best.chance + fresh * coincidence) };
}
