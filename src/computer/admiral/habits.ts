// Learns from past games how the player lays out a fleet, and turns that into a prior for the next game.
//
// Assuming the same habits for everyone would do badly against players who place ships at random. So
// each possible habit is a set of hypotheses, one of which is "no such habit". Bayes' rule gives each
// hypothesis a probability by how well it predicts the past layouts, and the prior is the weighted
// average of the hypotheses.
//
// There are three kinds of habit: repeating a layout, spacing between ships, and a bias for or against
// a kind of placement, such as along the edges.
import { canonicalJson } from '../../game/canonical-json.ts';
import { unknownWaters } from '../../game/waters.ts';
import { seededRandom } from '../../rules/random.ts';
import type { Rules } from '../../rules/rules.ts';
import { weightByAge, type PastGame } from '../past-game.ts';
import {
  buildPlacementIndex,
  findPlacement,
  placementIndexOf,
  type IndexedPlacement,
  type PlacementIndex,
} from '../placement-index.ts';
import { valueAt, arrayAt, total, type Vector } from '../vector.ts';
import { learnBiasCounts, type BiasCounts } from './bias-counts.ts';
import { BIASES, favouritePlacementBias, type Bias } from './biases.ts';
import { findCandidates, uniformPrior, type Prior } from './candidates.ts';
import { posteriorOf, type Posterior } from './posterior.ts';
import { learnRepeats, probabilityOfAny, type LayoutExpectation } from './repeats.ts';
import { ANY_SPACING, pairFactor, type Spacing } from './spacing.ts';

/** A habit is reported to the player once its probability is above this. */
const REPORT_THRESHOLD = 0.85;
/** Repeating is reported once the probability that the next layout is a repeat is above this. */
const REPORT_REPEATS_THRESHOLD = 0.3;
/** Above this probability of a bias, the number of ships per layout that match it is learnt too. */
const LEARN_MATCH_COUNTS_THRESHOLD = 0.6;
/** Spacing is ignored once the probability that the player has no spacing habit is above this. */
const NO_SPACING_HABIT_THRESHOLD = 0.95;
/**
 * The maximum number of placement indexes. An index lists every possible ship placement for one
 * board and fleet, so each different board and fleet in the past games needs its own. A higher
 * limit would slow the analysis for little gain.
 */
const MAX_INDEXES = 4;

/**
 * A layout's weight (its relative likelihood) is multiplied by `side` for each pair of ships that
 * touch along a side, and by `corner` for each pair that touch only at a corner.
 */
const SPACING_HYPOTHESES: readonly (Spacing & { priorProbability: number })[] = [
  { side: 1, corner: 1, priorProbability: 0.58 }, // no habit
  { side: 0.005, corner: 1, priorProbability: 0.22 }, // almost never side by side
  { side: 0.005, corner: 0.005, priorProbability: 0.1 }, // almost never touching at all
  { side: 0.3, corner: 0.6, priorProbability: 0.05 }, // touching less often than by chance
  { side: 4, corner: 2, priorProbability: 0.05 }, // touching more often than by chance
];

/** A habit that is likely enough to report to the player. */
export interface Finding {
  readonly habit: keyof typeof BIASES | 'favourite-placement' | 'touching' | 'repeating';
  /** True if the player prefers this, and false if they avoid it. */
  readonly favours: boolean;
}

/** What to expect of the player's layout under one set of rules. */
export interface Habits extends LayoutExpectation {
  /**
   * How many ships per layout tend to match a bias. It is learnt for the first of `BIASES` whose
   * probability is above `LEARN_MATCH_COUNTS_THRESHOLD`, if there is one.
   */
  readonly biasCounts: BiasCounts | undefined;
  readonly findings: readonly Finding[];
}

/** The player's layout in a past game. */
interface PastLayout {
  /** The placement index for that game's board and fleet. */
  readonly index: PlacementIndex;
  readonly placements: readonly IndexedPlacement[];
  /** How much it counts. Older games count less. */
  readonly weight: number;
}

export function learnHabits(pastGames: readonly PastGame[], rules: Rules): Habits {
  const index = placementIndexOf(rules);
  const { layouts, indexes } = indexPastLayouts(pastGames, index);
  const findings: Finding[] = [];

  const repeats = learnRepeats(
    layouts
      .filter((layout) => layout.index === index)
      .map(({ placements }) => placements.map(({ id }) => id)),
  );
  if (probabilityOfAny(repeats) > REPORT_REPEATS_THRESHOLD)
    findings.push({ habit: 'repeating', favours: true });

  // A layout that is used again was chosen only once, so it counts once as evidence of other habits.
  const distinctLayouts = withoutDuplicates(layouts);
  const { spacing, finding } = learnSpacing(distinctLayouts);
  if (finding) findings.push(finding);
  const priorFor = (placementIndex: PlacementIndex): Prior =>
    spacingApplies(placementIndex.rules)
      ? { ...uniformPrior(placementIndex), spacing }
      : uniformPrior(placementIndex);
  const prior = priorFor(index);

  // For each placement index, how likely each placement is under the habits learned so far.
  const predictionsByIndex = new Map(
    indexes.map((placementIndex) => [
      placementIndex,
      emptyBoardPosterior(placementIndex, priorFor(placementIndex)).probabilities,
    ]),
  );
  let biasCounts: BiasCounts | undefined;
  for (const [habit, bias] of biasesToTest(distinctLayouts, index)) {
    const { factor, probability } = estimateBias(bias, distinctLayouts, predictionsByIndex);
    if (probability > REPORT_THRESHOLD && !findings.some((found) => found.habit === habit))
      findings.push({ habit, favours: factor > 1 });
    if (probability > LEARN_MATCH_COUNTS_THRESHOLD && habit !== 'favourite-placement')
      biasCounts ??= biasCountsFor(bias, distinctLayouts, index);
    for (const [placementIndex, weights] of predictionsByIndex)
      scaleMatches(weights, placementIndex, bias, factor);
    scaleMatches(prior.weights, index, bias, factor);
  }
  const logTotalWeightBeforeShots = emptyBoardPosterior(index, prior).logTotalWeight;
  return { prior, logTotalWeightBeforeShots, repeats, biasCounts, findings };
}

/** The past layouts, the latest first, and the indexes that they use, beginning with `currentIndex`. */
function indexPastLayouts(
  pastGames: readonly PastGame[],
  currentIndex: PlacementIndex,
): { layouts: PastLayout[]; indexes: PlacementIndex[] } {
  // Rule sets that allow the same layouts share an index.
  const keyOf = ({ board, fleet, touching }: Rules): string =>
    canonicalJson([board, touching, fleet.map((ship) => ({ ...ship, name: undefined }))]);
  const indexes = new Map([[keyOf(currentIndex.rules), currentIndex]]);
  const layouts = pastGames.toReversed().flatMap(({ rules, layout }, age): PastLayout[] => {
    if (!layout) return [];
    const key = keyOf(rules);
    if (!indexes.has(key) && indexes.size < MAX_INDEXES)
      indexes.set(key, buildPlacementIndex(rules));
    const index = indexes.get(key);
    if (!index) return [];
    const placements = layout.flatMap(
      (placement, shipIndex) => findPlacement(index, shipIndex, placement) ?? [],
    );
    return [{ index, placements, weight: weightByAge(age) }];
  });
  return { layouts, indexes: [...indexes.values()] };
}

function withoutDuplicates(layouts: readonly PastLayout[]): PastLayout[] {
  const isSame = (a: PastLayout, b: PastLayout): boolean =>
    a.placements.every((placement) => b.placements.includes(placement));
  return layouts.filter((layout) => layout === layouts.find((other) => isSame(layout, other)));
}

const emptyBoardPosterior = (index: PlacementIndex, prior: Prior): Posterior =>
  posteriorOf(findCandidates(index, unknownWaters(index.rules), prior), seededRandom([]));

/**
 * Spacing is the player's choice only if the rules let ships touch. It is not modelled under rules
 * that allow firing at a cell again.
 */
const spacingApplies = ({ touching, refire }: Rules): boolean => touching && !refire;

function learnSpacing(pastLayouts: readonly PastLayout[]): { spacing: Spacing; finding?: Finding } {
  const layouts = pastLayouts.filter(({ index }) => spacingApplies(index.rules));
  if (layouts.length === 0) return { spacing: ANY_SPACING };
  const probabilities = bayesRule(
    SPACING_HYPOTHESES.map(({ priorProbability }) => priorProbability),
    SPACING_HYPOTHESES.map((spacing) => spacingLogLikelihood(spacing, layouts)),
  );
  const noHabit = arrayAt(probabilities, 0);
  if (noHabit > NO_SPACING_HABIT_THRESHOLD) return { spacing: ANY_SPACING };

  const sides = SPACING_HYPOTHESES.map(({ side }) => side);
  const corners = SPACING_HYPOTHESES.map(({ corner }) => corner);
  const spacing = {
    side: expectedValue(probabilities, sides),
    corner: expectedValue(probabilities, corners),
  };
  return 1 - noHabit > REPORT_THRESHOLD
    ? { spacing, finding: { habit: 'touching', favours: spacing.side > 1 } }
    : { spacing };
}

/**
 * The log likelihood of the layouts under one spacing hypothesis. A layout's likelihood is the
 * product of the factors for each pair of its ships, divided by the total weight of all layouts.
 */
function spacingLogLikelihood(spacing: Spacing, layouts: readonly PastLayout[]): number {
  const indexes = [...new Set(layouts.map(({ index }) => index))];
  const logTotalWeights = indexes.map(
    (index) => emptyBoardPosterior(index, { ...uniformPrior(index), spacing }).logTotalWeight,
  );
  return total(
    layouts.map(({ index, placements, weight }) => {
      const factors = placements.flatMap((placement, shipIndex) =>
        placements.slice(0, shipIndex).map((other) => pairFactor(placement, other, spacing)),
      );
      return (
        weight * (total(factors.map(Math.log)) - arrayAt(logTotalWeights, indexes.indexOf(index)))
      );
    }),
  );
}

type NamedBias = [Finding['habit'], Bias];

/** All of `BIASES`, and one more for each placement in `index` that the player has used twice or more. */
function biasesToTest(layouts: readonly PastLayout[], index: PlacementIndex): NamedBias[] {
  if (layouts.length === 0) return [];
  const usedPlacements = layouts.flatMap((layout) =>
    layout.index === index ? layout.placements : [],
  );
  const reusedPlacements = new Set(
    usedPlacements.filter((placement, order) => usedPlacements.indexOf(placement) < order),
  );
  return [
    ...(Object.entries(BIASES) as NamedBias[]),
    ...[...reusedPlacements].map((placement): NamedBias => [
      'favourite-placement',
      favouritePlacementBias(placement),
    ]),
  ];
}

/**
 * The probability that the player has the bias, and the factor by which to multiply the weight of
 * each placement that matches it.
 */
function estimateBias(
  bias: Bias,
  layouts: readonly PastLayout[],
  predictionsByIndex: ReadonlyMap<PlacementIndex, Vector>,
): { factor: number; probability: number } {
  // A base rate is the probability that a ship matches if the player does not have the bias.
  const baseRates = new Map(
    [...predictionsByIndex].map(([index, weights]) => [
      index,
      baseRatesByGroup(bias, index, weights),
    ]),
  );
  const ships = layouts
    .flatMap(({ index, placements, weight }) =>
      placements.map((placement) => ({
        weight,
        baseRate: baseRates.get(index)?.[placement.groupIndex] ?? 0,
        isMatch: bias.matches(placement, index.rules.board),
      })),
    )
    // A ship that always or never matches is no evidence.
    .filter(({ baseRate }) => baseRate > 0 && baseRate < 1);
  if (ships.length === 0) return { factor: 1, probability: 0 };

  const logLikelihood = (factor: number): number =>
    total(
      ships.map(({ weight, baseRate, isMatch }) => {
        const rate = multiplyOdds(baseRate, factor);
        return weight * Math.log(isMatch ? rate : 1 - rate);
      }),
    );
  // The first hypothesis is "no bias". The others share the bias's prior probability equally.
  const factors = [1, ...bias.factors];
  const priors = [
    1 - bias.priorProbability,
    ...bias.factors.map(() => bias.priorProbability / bias.factors.length),
  ];
  const probabilities = bayesRule(priors, factors.map(logLikelihood));

  // An average of the factors would be dominated by the largest. So the rates that they give are
  // averaged, and the result is turned back into a factor.
  const meanBaseRate = total(ships.map(({ baseRate }) => baseRate)) / ships.length;
  const rates = factors.map((factor) => multiplyOdds(meanBaseRate, factor));
  const meanRate = expectedValue(probabilities, rates);
  return {
    factor: (meanRate / (1 - meanRate)) * ((1 - meanBaseRate) / meanBaseRate),
    probability: 1 - arrayAt(probabilities, 0),
  };
}

/** For each group of identical ships, the fraction of its placements' weight that matches. */
function baseRatesByGroup(
  bias: Bias,
  { rules, groups }: PlacementIndex,
  weights: Vector,
): number[] {
  const weightOf = (placements: readonly IndexedPlacement[]): number =>
    total(placements.map(({ id }) => valueAt(weights, id)));
  return groups.map(({ placements }) => {
    const matching = placements.filter((placement) => bias.matches(placement, rules.board));
    return weightOf(matching) / weightOf(placements);
  });
}

/** Multiplies the weight of each placement that matches the bias by `factor`, in place. */
function scaleMatches(weights: Vector, index: PlacementIndex, bias: Bias, factor: number): void {
  for (const placement of index.placements)
    if (bias.matches(placement, index.rules.board))
      weights[placement.id] = valueAt(weights, placement.id) * factor;
}

function biasCountsFor(
  bias: Bias,
  layouts: readonly PastLayout[],
  index: PlacementIndex,
): BiasCounts {
  const isMatch = index.placements.map((placement) => bias.matches(placement, index.rules.board));
  const pastCounts = layouts
    .filter((layout) => layout.index === index)
    .map(({ placements }) => placements.filter(({ id }) => isMatch[id]).length);
  return learnBiasCounts(isMatch, pastCounts, index.rules.fleet.length);
}

/** The posterior probability of each hypothesis. */
function bayesRule(priors: readonly number[], logLikelihoods: readonly number[]): number[] {
  // Subtracting the largest keeps the exponentials from all rounding to zero.
  const max = Math.max(...logLikelihoods);
  const weights = priors.map(
    (prior, hypothesis) => prior * Math.exp(arrayAt(logLikelihoods, hypothesis) - max),
  );
  const sum = total(weights);
  return weights.map((weight) => weight / sum);
}

const expectedValue = (probabilities: readonly number[], values: readonly number[]): number =>
  total(probabilities.map((probability, hypothesis) => probability * arrayAt(values, hypothesis)));

/** The probability whose odds are those of `probability` times `factor`. */
const multiplyOdds = (probability: number, factor: number): number =>
  (probability * factor) / (1 + probability * (factor - 1));
