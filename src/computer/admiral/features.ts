// Computes the inputs (features) of the neural network that rates a shot at one cell. It handles
// only the classic 10×10 board and fleet. A group is the ships of one length, and the groups are
// those of lengths 2 (the Destroyer), 3, 4 and 5, in that order.
//
// A cell's score, from scores.ts, is the probability of hitting each ship there times the value of
// that hit. A damaged ship has been hit but not sunk, and an unhit ship has not been hit at all.
// The posterior holds the probability of each ship placement, given the hits and misses so far.
// A minimum vertex cover is a smallest set of cells whose shots are certain to hit the Destroyer.
//
// The unnamed constants scale, shift and cap each feature so that it lies roughly from -1 to 1.
// weights.json was trained with these features in this order: after any change, run `npm run train`.
import type { Cell } from '../../rules/board.ts';
import type { IndexedPlacement } from '../placement-index.ts';
import { addAt, valueAt, largest, arrayAt, sumAt, zeros, type Vector } from '../vector.ts';
import type { Posterior } from './posterior.ts';
import type { Scores } from './scores.ts';

export const FEATURE_COUNT = 50;

const BOARD_SIDE = 10;
const CELL_COUNT = BOARD_SIDE * BOARD_SIDE;
const ALL_CELLS = [...Array(CELL_COUNT).keys()];

const rowOf = (cell: Cell): number => Math.floor(cell / BOARD_SIDE);
const colOf = (cell: Cell): number => cell % BOARD_SIDE;

/**
 * Distances from a cell, as rows and columns in either order and in any direction. So `[0, 1]`
 * means the four adjacent cells.
 */
const NEIGHBOUR_OFFSETS = [
  [0, 1],
  [1, 1],
  [0, 2],
  [1, 2],
  [2, 2],
  [0, 3],
] as const;

/** `NEIGHBOURS[cell][i]` lists the cells at `NEIGHBOUR_OFFSETS[i]` from that cell. */
const NEIGHBOURS = ALL_CELLS.map((cell) =>
  NEIGHBOUR_OFFSETS.map(([shorter, longer]) =>
    ALL_CELLS.filter((other) => {
      const rows = Math.abs(rowOf(other) - rowOf(cell));
      const cols = Math.abs(colOf(other) - colOf(cell));
      return Math.min(rows, cols) === shorter && Math.max(rows, cols) === longer;
    }),
  ),
);

/** A number for each cell, and the largest of them. */
interface CellValues {
  readonly values: Vector;
  readonly max: number;
}

const withMax = (values: Vector): CellValues => ({ values, max: largest(values) });

/** The values that the features need for one group of identical ships. */
interface GroupSummary {
  readonly length: number;
  /**
   * The expected number of the group's ships that are unhit, capped at 1. Features that measure how
   * a miss would narrow the search are multiplied by it, so they are 0 once every ship is found.
   */
  readonly unhitShipCount: number;
  readonly firstHitProbabilities: CellValues;
  /** See `exclusiveSharesOf`. Empty for ships longer than 3. */
  readonly exclusiveShares: readonly CellValues[];
  /** See `patternEfficiencyOf`. Undefined for ships longer than 4. */
  readonly patternEfficiency: ((pattern: number) => number) | undefined;
}

/** Computes once what all cells have in common, and returns a function for one cell's features. */
export function featureExtractor(scores: Scores): (cell: Cell) => Vector {
  const { posterior, cellScores, damagedProbabilities, vertexCover } = scores;
  const isFiredAt = zeros(CELL_COUNT);
  for (let cell = 0; cell < CELL_COUNT; cell++)
    if (posterior.enemyWaters.marks[cell] !== 'unknown') isFiredAt[cell] = 1;
  const destroyerPlacementCounts = zeros(CELL_COUNT);
  for (const { cells } of posterior.groups[0]?.unhitPlacements ?? [])
    for (const cell of cells) addAt(destroyerPlacementCounts, cell, 1);
  const sinkProbabilities = sinkProbabilitiesOf(posterior, isFiredAt);
  const bestScore = largest(cellScores);
  const groups = summariseGroups(scores);
  const unhitDestroyerCount = groups[0]?.unhitShipCount ?? 0;
  const boardFeatures = boardFeaturesOf(scores, bestScore);

  return (cell) => {
    const features = zeros(FEATURE_COUNT);
    let nextFeature = 0;

    // 3 features: the cell's score relative to the best, the probability of hitting a damaged ship,
    // and the probability of sinking one.
    features[nextFeature++] = 4 * Math.log(valueAt(cellScores, cell) / bestScore);
    features[nextFeature++] = 2 * valueAt(damagedProbabilities, cell);
    features[nextFeature++] = 2 * valueAt(sinkProbabilities, cell);

    // 21 features: for each ship length, the probability of a first hit, and how much a miss would
    // narrow the search for that ship.
    for (const group of groups) {
      const { length, unhitShipCount, firstHitProbabilities: firstHit, patternEfficiency } = group;
      features[nextFeature++] = Math.min(3, 8 * valueAt(firstHit.values, cell));
      features[nextFeature++] =
        firstHit.max && 2 * (valueAt(firstHit.values, cell) / firstHit.max) - 1.5;
      features[nextFeature++] =
        unhitShipCount * (countRunsLosingCapacity(isFiredAt, cell, length) - 1);
      for (const { values, max } of group.exclusiveShares)
        features[nextFeature++] = max && unhitShipCount * (2 * (valueAt(values, cell) / max) - 1.3);
      if (!patternEfficiency) continue;
      const risingEfficiency = patternEfficiency(risingPattern(cell, length));
      const fallingEfficiency = patternEfficiency(fallingPattern(cell, length));
      features[nextFeature++] = unhitShipCount * Math.max(risingEfficiency, fallingEfficiency);
      // For length 2, both patterns are the same checkerboard.
      if (length > 2)
        features[nextFeature++] = unhitShipCount * Math.min(risingEfficiency, fallingEfficiency);
    }

    // 1 feature: whether the cell is in a minimum vertex cover of the Destroyer's placements.
    features[nextFeature++] = unhitDestroyerCount * (vertexCover.isMember[cell] ? 1 : -1);

    // 4 features about the adjacent cells that the Destroyer may be on: how many are covered by
    // exactly one of its placements, how many by exactly two, the sum of their placement counts,
    // and how many are in a minimum vertex cover.
    const neighbours = NEIGHBOURS[cell] ?? [];
    for (const adjacent of neighbours[0] ?? []) {
      const count = valueAt(destroyerPlacementCounts, adjacent);
      if (!count) continue;
      if (count < 3) addAt(features, nextFeature + count - 1, unhitDestroyerCount);
      addAt(features, nextFeature + 2, unhitDestroyerCount * 0.2 * (count - 2));
      if (vertexCover.isMember[adjacent])
        addAt(features, nextFeature + 3, unhitDestroyerCount * 0.5);
    }
    nextFeature += 4;

    // 6 features: the fraction of the cells at each offset that have been fired at.
    for (const cells of neighbours)
      features[nextFeature++] = (3 * sumAt(isFiredAt, cells)) / cells.length - 1;

    // 4 features: how many edges of the board are 0, 1, 2 and 3 cells away.
    for (const line of [rowOf(cell), colOf(cell)]) {
      const distance = Math.min(line, BOARD_SIDE - 1 - line);
      if (distance < 4) addAt(features, nextFeature + distance, 1);
    }
    nextFeature += 4;

    features.set(boardFeatures, nextFeature);
    return features;
  };
}

/** The 11 features that are the same for every cell. They describe how far the game has progressed. */
function boardFeaturesOf({ posterior, vertexCover }: Scores, bestScore: number): number[] {
  const features = [
    vertexCover.size / 20 - 1,
    Math.min(2, posterior.hits.length) - 0.5,
    Math.min(3, 4 * bestScore) - 1,
  ];
  posterior.groups.forEach(({ unhitPlacements }, groupIndex) => {
    features.push(
      arrayAt(posterior.expectedUnhitCounts, groupIndex) - 0.5,
      Math.sqrt(unhitPlacements.length) / 6 - 1,
    );
  });
  return features;
}

function summariseGroups({ posterior, cellScores, firstHitProbabilities }: Scores): GroupSummary[] {
  return firstHitProbabilities.map((probabilities, groupIndex) => {
    const length = groupIndex + 2;
    const placements = posterior.groups[groupIndex]?.unhitPlacements ?? [];
    return {
      length,
      unhitShipCount: Math.min(1, arrayAt(posterior.expectedUnhitCounts, groupIndex)),
      firstHitProbabilities: withMax(probabilities),
      exclusiveShares:
        length <= 3 ? exclusiveSharesOf(placements, posterior.probabilities, cellScores) : [],
      patternEfficiency: length <= 4 ? patternEfficiencyOf(length, probabilities) : undefined,
    };
  });
}

/** For each cell not yet fired at, the probability that a shot there sinks a ship. */
function sinkProbabilitiesOf({ groups, probabilities }: Posterior, isFiredAt: Vector): Vector {
  const sinkProbabilities = zeros(CELL_COUNT);
  for (const { damagedPlacements } of groups)
    for (const { cells, id } of damagedPlacements)
      if (sumAt(isFiredAt, cells) === cells.length - 1)
        for (const cell of cells) addAt(sinkProbabilities, cell, valueAt(probabilities, id));
  return sinkProbabilities;
}

/**
 * Estimates how much of a cell's chance of a hit comes from placements that no other high-scoring
 * cell covers.
 *
 * Each placement's probability is divided among its cells in proportion to their scores. A cell's
 * share is the total that it receives. The division is then repeated in proportion to the
 * shares. Returns the shares after the first division and after the third.
 */
function exclusiveSharesOf(
  placements: readonly IndexedPlacement[],
  probabilities: Vector,
  cellScores: Vector,
): CellValues[] {
  const divide = (proportions: Vector): Vector => {
    const shares = zeros(CELL_COUNT);
    for (const { cells, id } of placements) {
      const scale = valueAt(probabilities, id) / (sumAt(proportions, cells) || 1);
      for (const cell of cells) addAt(shares, cell, scale * valueAt(proportions, cell));
    }
    return shares;
  };
  const firstShares = divide(cellScores);
  return [withMax(firstShares), withMax(divide(divide(firstShares)))];
}

// Firing at every `length`th diagonal is certain to hit a ship of that length. There are `length` such
// patterns of rising diagonals, numbered from 0, and `length` patterns of falling diagonals, numbered
// from `length`.
const risingPattern = (cell: Cell, length: number): number => (rowOf(cell) + colOf(cell)) % length;
const fallingPattern = (cell: Cell, length: number): number =>
  length + ((rowOf(cell) - colOf(cell) + BOARD_SIDE * length) % length);

/**
 * Rates each pattern of diagonals by how many of its cells may still hold the ship: 1 for the pattern
 * with the fewest, and towards -1 for those with more.
 */
function patternEfficiencyOf(length: number, probabilities: Vector): (pattern: number) => number {
  const cellsLeft = zeros(2 * length);
  for (let cell = 0; cell < CELL_COUNT; cell++)
    if (valueAt(probabilities, cell) > 0) {
      addAt(cellsLeft, risingPattern(cell, length), 1);
      addAt(cellsLeft, fallingPattern(cell, length), 1);
    }
  const fewest = cellsLeft.reduce((min, count) => Math.min(min, count));
  return (pattern) => 2 * Math.exp((fewest - valueAt(cellsLeft, pattern)) / 3) - 1;
}

/**
 * A run is an unbroken line of cells not yet fired at. A cell lies in two, one across and one down.
 * Returns how many of the two would hold one ship fewer after a miss at the cell, if ships of this
 * length were laid end to end in them.
 */
function countRunsLosingCapacity(isFiredAt: Vector, cell: Cell, length: number): number {
  const across = runLosesCapacity(isFiredAt, cell, length, 1, colOf(cell));
  const down = runLosesCapacity(isFiredAt, cell, length, BOARD_SIDE, rowOf(cell));
  return Number(across) + Number(down);
}

/**
 * Whether a miss at the cell would make one run hold one ship fewer. `step` is 1 for the run across
 * and `BOARD_SIDE` for the run down. `fromEdge` is the cell's column or row, respectively.
 */
function runLosesCapacity(
  isFiredAt: Vector,
  cell: Cell,
  length: number,
  step: number,
  fromEdge: number,
): boolean {
  let before = 0;
  while (before < fromEdge && !isFiredAt[cell - (before + 1) * step]) before++;
  let after = 0;
  while (fromEdge + after < BOARD_SIDE - 1 && !isFiredAt[cell + (after + 1) * step]) after++;
  return (before % length) + (after % length) + 1 >= length;
}
