import type { Random } from '../../rules/random.ts';
import { add, nth, zeros, type Sums } from '../vector.ts';
import type { Site } from './chart.ts';
import { affinity } from './spacing.ts';
import { damageAt, type Survey } from './survey.ts';

/** A ship that covers a hit, and what putting it there does to the weight of all layouts. */
export interface Suspect {
  readonly site: Site;
  /** The factor, if every other ship afloat is unfound. */
  readonly odds: number;
}

/** Roughly what a hit that is left to another ship costs. It steers the sampling and biases nothing. */
const ODDS_PER_HIT = 12;

/**
 * Goes through the ways in which ships can cover every open hit, and returns their total weight with
 * the part that falls to each site. About `budget` ways are followed: all the likely ones, and a fair
 * sample of the rest, which is weighted up to stand for them. Each suspect was weighed against the others
 * as unfound ships; `assumed` is that factor for two of them, to be undone when both places are known.
 */
export function explainHits(
  { chart, waters, hits, prospects, spacing }: Survey,
  suspects: readonly Suspect[],
  assumed: (a: Site, b: Site) => number,
  budget: number,
  random: Random,
): { total: number; bySite: Sums } {
  const bySite = zeros(chart.sites.length);
  const spare = prospects.map(({ afloat }) => afloat);
  const through = hits.map((hit) =>
    suspects
      .filter(({ site }) => site.cells.includes(hit))
      .map((suspect) => ({ suspect, promise: ODDS_PER_HIT ** damageAt(suspect.site, waters) })),
  );
  const chosen: Suspect[] = [];

  const oddsAmongChosen = ({ site, odds }: Suspect): number => {
    let among = odds * nth(spare, site.squadron);
    for (const other of chosen) {
      if (among === 0) break;
      among *= affinity(site, other.site, spacing) / assumed(site, other.site);
    }
    return among;
  };

  const explain = (weight: number, ways: number): number => {
    const next = hits.findIndex((hit) => !chosen.some(({ site }) => site.cells.includes(hit)));
    const options = through[next];
    if (!options) return weight;

    const odds = options.map(({ suspect }) => oddsAmongChosen(suspect));
    const promised = options.reduce(
      (sum, { promise }, index) => sum + promise * nth(odds, index),
      0,
    );
    let [found, due] = [0, random()];
    options.forEach(({ suspect, promise }, index) => {
      const share = promised && (ways * promise * nth(odds, index)) / promised;
      const followed = Math.min(1, share);
      due += followed;
      if (due < 1 || share === 0) return;
      due--;
      const { squadron, index: site } = suspect.site;
      chosen.push(suspect);
      spare[squadron] = nth(spare, squadron) - 1;
      const below = explain((weight * nth(odds, index)) / followed, Math.max(1, share));
      spare[squadron] = nth(spare, squadron) + 1;
      chosen.pop();
      add(bySite, site, below);
      found += below;
    });
    return found;
  };
  return { total: explain(1, budget), bySite };
}
