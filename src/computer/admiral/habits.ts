import { canonicalJson } from '../../game/canonical-json.ts';
import { unknownWaters } from '../../game/waters.ts';
import { seededRandom } from '../../rules/random.ts';
import type { Rules } from '../../rules/rules.ts';
import type { PastGame } from '../past-game.ts';
import { at, nth, total, type Sums } from '../vector.ts';
import { chartOf, drawChart, siteOf, type Chart, type Site } from './chart.ts';
import { blend, trustIn, weightByAge } from './inference.ts';
import { hauntAt, LEANINGS, type Leaning } from './leanings.ts';
import { posteriorOf, type Posterior } from './posterior.ts';
import { quotaFrom, type Quota } from './quota.ts';
import { repeatsIn, type Repeat } from './repeats.ts';
import { affinity, ANY_SPACING, type Spacing } from './spacing.ts';
import { survey, uniformPrior, type Prior } from './survey.ts';

/** A habit is put into words once it is trusted this far. */
const SURE = 0.85;
const LIKELY = 0.6;
/** Lessons on more boards and fleets than this would take long to study, and add little. */
const MOST_CHARTS = 4;

const SPACINGS: readonly (Spacing & { prior: number })[] = [
  { side: 1, corner: 1, prior: 0.58 },
  { side: 0.005, corner: 1, prior: 0.22 },
  { side: 0.005, corner: 0.005, prior: 0.1 },
  { side: 0.3, corner: 0.6, prior: 0.05 },
  { side: 4, corner: 2, prior: 0.05 },
];

/** A habit that the Admiral is sure of. `seeks` is false for something that the player avoids. */
export interface Finding {
  readonly habit: keyof typeof LEANINGS | 'favourite-placement' | 'touching' | 'repeating';
  readonly seeks: boolean;
}

/** What to expect of a player's fleet in a game by some rules. */
export interface Habits {
  readonly prior: Prior;
  /** The evidence of the empty board under that prior. */
  readonly evidence: number;
  readonly repeats: readonly Repeat[];
  /** For the first leaning that is likely. */
  readonly quota: Quota | undefined;
  readonly findings: readonly Finding[];
}

/** A fleet that the player has revealed. */
interface Sighting {
  readonly chart: Chart;
  readonly sites: readonly Site[];
  readonly weight: number;
}

const emptyBoard = (chart: Chart, prior: Prior): Posterior =>
  posteriorOf(survey(chart, unknownWaters(chart.rules), prior), seededRandom([]));

/** Rule sets that hide the same ships on the same board in the same way share a chart. */
const chartKey = ({ board, fleet, touching }: Rules): string =>
  canonicalJson([board, touching, fleet.map((ship) => ({ ...ship, name: undefined }))]);

/** Keeps several guesses about the player, and trusts each as far as it predicted their fleets. */
export function habitsOf(pastGames: readonly PastGame[], rules: Rules): Habits {
  const chart = chartOf(rules);
  const charts = new Map([[chartKey(rules), chart]]);
  const seen = pastGames.toReversed().flatMap(({ rules, layout }, age): Sighting[] => {
    if (!layout) return [];
    const key = chartKey(rules);
    if (!charts.has(key) && charts.size < MOST_CHARTS) charts.set(key, drawChart(rules));
    const chart = charts.get(key);
    if (!chart) return [];
    const sites = layout.flatMap((placement, ship) => siteOf(chart, ship, placement) ?? []);
    return [{ chart, sites, weight: weightByAge(age) }];
  });

  const findings: Finding[] = [];
  const fleets = seen
    .filter((one) => one.chart === chart)
    .map(({ sites }) => sites.map(({ index }) => index));
  const repeats = repeatsIn(fleets);
  if (total(repeats.map(({ chance }) => chance)) > 0.3)
    findings.push({ habit: 'repeating', seeks: true });

  // A fleet that is used again is one choice, and no further proof of a taste for its places.
  const distinct = seen.filter(
    ({ sites }, index) =>
      index === seen.findIndex((other) => sites.every((site) => other.sites.includes(site))),
  );
  const spacing = spacingIn(distinct, findings);
  const priorFor = (chart: Chart): Prior =>
    chart.rules.touching && !chart.rules.refire
      ? { ...uniformPrior(chart), spacing }
      : uniformPrior(chart);
  const prior = priorFor(chart);
  const expected = new Map(
    [...charts.values()].map((each) => [each, emptyBoard(each, priorFor(each)).chances]),
  );

  const used = distinct.flatMap((one) => (one.chart === chart ? one.sites : []));
  const haunts = new Set(used.filter((site, index) => used.indexOf(site) < index));
  const leanings = [
    ...Object.entries(LEANINGS),
    ...[...haunts].map((site) => ['favourite-placement', hauntAt(site)] as const),
  ] as [Finding['habit'], Leaning][];
  let quota: Quota | undefined;
  for (const [habit, leaning] of distinct.length ? leanings : []) {
    const { factor, trust } = strengthOf(leaning, distinct, expected);
    if (trust > SURE && !findings.some((found) => found.habit === habit))
      findings.push({ habit, seeks: factor > 1 });
    if (trust > LIKELY && habit !== 'favourite-placement')
      quota ??= quotaOf(leaning, distinct, chart);
    for (const [each, weights] of [...expected, [chart, prior.weights] as const])
      for (const site of each.sites)
        if (leaning.holds(site, each.rules.board))
          weights[site.index] = at(weights, site.index) * factor;
  }
  return { prior, evidence: emptyBoard(chart, prior).evidence, repeats, quota, findings };
}

function quotaOf(leaning: Leaning, sightings: readonly Sighting[], chart: Chart): Quota {
  const holds = chart.sites.map((site) => leaning.holds(site, chart.rules.board));
  const counts = sightings.flatMap((one) =>
    one.chart === chart ? one.sites.filter(({ index }) => holds[index]).length : [],
  );
  return quotaFrom(holds, counts, chart.rules.fleet.length);
}

function spacingIn(sightings: readonly Sighting[], findings: Finding[]): Spacing {
  const telling = sightings.filter(({ chart: { rules } }) => rules.touching && !rules.refire);
  if (telling.length === 0) return ANY_SPACING;
  const charts = [...new Set(telling.map(({ chart }) => chart))];
  const fits = SPACINGS.map((spacing) => {
    const evidence = charts.map(
      (chart) => emptyBoard(chart, { ...uniformPrior(chart), spacing }).evidence,
    );
    return total(
      telling.map(({ chart, sites, weight }) => {
        const pairs = sites.flatMap((site, index) =>
          sites.slice(0, index).map((other) => affinity(site, other, spacing)),
        );
        return weight * (total(pairs.map(Math.log)) - nth(evidence, charts.indexOf(chart)));
      }),
    );
  });
  const trust = trustIn(
    SPACINGS.map(({ prior }) => prior),
    fits,
  );
  const side = blend(
    trust,
    SPACINGS.map((spacing) => spacing.side),
  );
  if (1 - nth(trust, 0) > SURE) findings.push({ habit: 'touching', seeks: side > 1 });
  return nth(trust, 0) > 0.95
    ? ANY_SPACING
    : {
        side,
        corner: blend(
          trust,
          SPACINGS.map(({ corner }) => corner),
        ),
      };
}

/** The factor on the odds of a kind of site, and how sure it is that the factor is not 1. */
function strengthOf(
  leaning: Leaning,
  sightings: readonly Sighting[],
  expected: ReadonlyMap<Chart, Sums>,
): { factor: number; trust: number } {
  const shares = new Map(
    [...expected].map(([chart, weights]) => {
      const weigh = (sites: readonly Site[]): number =>
        total(sites.map(({ index }) => at(weights, index)));
      const holds = (site: Site): boolean => leaning.holds(site, chart.rules.board);
      return [chart, chart.squadrons.map(({ sites }) => weigh(sites.filter(holds)) / weigh(sites))];
    }),
  );
  const ships = sightings
    .flatMap(({ chart, sites, weight }) =>
      sites.map((site) => ({
        weight,
        share: shares.get(chart)?.[site.squadron] ?? 0,
        holds: leaning.holds(site, chart.rules.board),
      })),
    )
    .filter(({ share }) => share > 0 && share < 1);
  if (ships.length === 0) return { factor: 1, trust: 0 };

  const { rarity, strengths } = leaning;
  const factors = [1, ...strengths];
  const tilted = (share: number, factor: number): number =>
    (share * factor) / (1 + share * (factor - 1));
  const trust = trustIn(
    [1 - rarity, ...strengths.map(() => rarity / strengths.length)],
    factors.map((factor) =>
      total(
        ships.map(
          ({ weight, share, holds }) =>
            weight * Math.log(holds ? tilted(share, factor) : 1 - tilted(share, factor)),
        ),
      ),
    ),
  );
  // Chances are averaged, not factors: one large factor must not drown the others.
  const usual = total(ships.map(({ share }) => share)) / ships.length;
  const likely = blend(
    trust,
    factors.map((factor) => tilted(usual, factor)),
  );
  return { factor: (likely / (1 - likely)) * ((1 - usual) / usual), trust: 1 - nth(trust, 0) };
}
