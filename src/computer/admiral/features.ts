// Computes the neural network's inputs for a shot at one cell. It handles only the Classic board and
// fleet, whose groups are the ships of lengths 2 (the Destroyer), 3, 4 and 5, in that order.
//
// The bare numbers that multiply, shift and cap the features bring each to about the range -1 to 1.
// weights.json was trained with these features in this order: after any change, run `npm run train`.
import type { Cell } from '../../rules/board.ts';
import type { IndexedPlacement } from '../placement-index.ts';
import { addAt, at, largest, nth, sumAt, zeros, type Vector } from '../vector.ts';
import type { Posterior } from './posterior.ts';
import type { Scores } from './scores.ts';

export const FEATURE_COUNT = 50;

const BOARD_SIDE = 10;
const CELL_COUNT = BOARD_SIDE * BOARD_SIDE;
const ALL_CELLS = [...Array(CELL_COUNT).keys()];

const rowOf = (cell: Cell): number => Math.floor(cell / BOARD_SIDE);
const colOf = (cell: Cell): number => cell % BOARD_SIDE;

/**
 * Offsets in rows and columns. Each includes its reflections, so the first is the four adjacent
 * cells.
 */
const NEIGHBOUR_OFFSETS = [
  [0, 1],
  [1, 1],
  [0, 2],
  [1, 2],
  [2, 2],
  [0, 3],
] as const;

/** By cell and then by offset, the cells at that offset. */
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

/** What the features use of one group of ships. */
interface GroupSummary {
  readonly length: number;
  /**
   * The expected number of its ships still unhit, capped at 1. It scales the features about
   * searching.
   */
  readonly unhit: number;
  readonly firstHitProbabilities: CellValues;
  /** Only for lengths 2 and 3. */
  readonly exclusiveShares: readonly CellValues[];
  /** Only for lengths 2 to 4. */
  readonly patternEfficiency: ((pattern: number) => number) | undefined;
}

/** Computes once what all cells have in common, and returns a function for one cell's features. */
export function featureExtractor(scores: Scores): (cell: Cell) => Vector {
  const { posterior, byCell, woundedProbabilities, vertexCover } = scores;
  const isFiredAt = zeros(CELL_COUNT);
  for (let cell = 0; cell < CELL_COUNT; cell++)
    if (posterior.waters.marks[cell] !== 'unknown') isFiredAt[cell] = 1;
  const destroyerPlacementCounts = zeros(CELL_COUNT);
  for (const { cells } of posterior.groups[0]?.unhit ?? [])
    for (const cell of cells) addAt(destroyerPlacementCounts, cell, 1);
  const sinkProbabilities = sinkProbabilitiesOf(posterior, isFiredAt);
  const bestScore = largest(byCell);
  const groups = summariseGroups(scores);
  const destroyerUnhit = groups[0]?.unhit ?? 0;
  const boardFeatures = boardFeaturesOf(scores, bestScore);

  return (cell) => {
    const features = zeros(FEATURE_COUNT);
    let next = 0;

    // 3 features: the score, and the probabilities of hitting a wounded ship and of sinking one.
    features[next++] = 4 * Math.log(at(byCell, cell) / bestScore);
    features[next++] = 2 * at(woundedProbabilities, cell);
    features[next++] = 2 * at(sinkProbabilities, cell);

    // 21 features: for each length, the probability of a first hit, and how much a miss would help.
    for (const group of groups) {
      const { length, unhit, firstHitProbabilities: firstHit, patternEfficiency } = group;
      features[next++] = Math.min(3, 8 * at(firstHit.values, cell));
      features[next++] = firstHit.max && 2 * (at(firstHit.values, cell) / firstHit.max) - 1.5;
      features[next++] = unhit * (runsReduced(isFiredAt, cell, length) - 1);
      for (const { values, max } of group.exclusiveShares)
        features[next++] = max && unhit * (2 * (at(values, cell) / max) - 1.3);
      if (!patternEfficiency) continue;
      const rising = patternEfficiency(risingPattern(cell, length));
      const falling = patternEfficiency(fallingPattern(cell, length));
      features[next++] = unhit * Math.max(rising, falling);
      // For length 2, both patterns are the same checkerboard.
      if (length > 2) features[next++] = unhit * Math.min(rising, falling);
    }

    // 1 feature: whether the cell is in a minimum vertex cover of the Destroyer's placements.
    features[next++] = destroyerUnhit * (vertexCover.isMember[cell] ? 1 : -1);

    // 4 features about the adjacent cells where the Destroyer may be: how many have one placement of
    // it, how many have two, their total of placements, and how many are in a minimum vertex cover.
    const neighbours = NEIGHBOURS[cell] ?? [];
    for (const adjacent of neighbours[0] ?? []) {
      const count = at(destroyerPlacementCounts, adjacent);
      if (!count) continue;
      if (count < 3) addAt(features, next + count - 1, destroyerUnhit);
      addAt(features, next + 2, destroyerUnhit * 0.2 * (count - 2));
      if (vertexCover.isMember[adjacent]) addAt(features, next + 3, destroyerUnhit * 0.5);
    }
    next += 4;

    // 6 features: the fraction of the cells at each offset that have been fired at.
    for (const cells of neighbours)
      features[next++] = (3 * sumAt(isFiredAt, cells)) / cells.length - 1;

    // 4 features: how many edges of the board are 0, 1, 2 and 3 cells away.
    for (const line of [rowOf(cell), colOf(cell)]) {
      const distance = Math.min(line, BOARD_SIDE - 1 - line);
      if (distance < 4) addAt(features, next + distance, 1);
    }
    next += 4;

    features.set(boardFeatures, next);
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
  posterior.groups.forEach(({ unhit }, group) => {
    features.push(nth(posterior.expectedUnhit, group) - 0.5, Math.sqrt(unhit.length) / 6 - 1);
  });
  return features;
}

function summariseGroups({ posterior, byCell, firstHitProbabilities }: Scores): GroupSummary[] {
  return firstHitProbabilities.map((probabilities, group) => {
    const length = group + 2;
    const placements = posterior.groups[group]?.unhit ?? [];
    return {
      length,
      unhit: Math.min(1, nth(posterior.expectedUnhit, group)),
      firstHitProbabilities: withMax(probabilities),
      exclusiveShares:
        length <= 3 ? exclusiveSharesOf(placements, posterior.probabilities, byCell) : [],
      patternEfficiency: length <= 4 ? patternEfficiencyOf(length, probabilities) : undefined,
    };
  });
}

/** For each cell not yet fired at, the probability that a shot there sinks a ship. */
function sinkProbabilitiesOf({ groups, probabilities }: Posterior, isFiredAt: Vector): Vector {
  const byCell = zeros(CELL_COUNT);
  for (const { wounded } of groups)
    for (const { cells, id } of wounded)
      if (sumAt(isFiredAt, cells) === cells.length - 1)
        for (const cell of cells) addAt(byCell, cell, at(probabilities, id));
  return byCell;
}

/**
 * Measures how much of a cell's probability no other good cell would cover. Each placement's probability
 * is divided among its cells in proportion to their scores, and then again in proportion to the result.
 * Returns the cells' shares after one such division and after three.
 */
function exclusiveSharesOf(
  placements: readonly IndexedPlacement[],
  probabilities: Vector,
  scores: Vector,
): CellValues[] {
  const divide = (proportions: Vector): Vector => {
    const shares = zeros(CELL_COUNT);
    for (const { cells, id } of placements) {
      const scale = at(probabilities, id) / (sumAt(proportions, cells) || 1);
      for (const cell of cells) addAt(shares, cell, scale * at(proportions, cell));
    }
    return shares;
  };
  const afterOne = divide(scores);
  return [withMax(afterOne), withMax(divide(divide(afterOne)))];
}

// Firing at every `length`th diagonal is certain to hit a ship of that length. There are `length` such
// patterns of rising diagonals, numbered from 0, and as many of falling ones, numbered from `length`.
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
    if (at(probabilities, cell) > 0) {
      addAt(cellsLeft, risingPattern(cell, length), 1);
      addAt(cellsLeft, fallingPattern(cell, length), 1);
    }
  const fewest = cellsLeft.reduce((min, count) => Math.min(min, count));
  return (pattern) => 2 * Math.exp((fewest - at(cellsLeft, pattern)) / 3) - 1;
}

/**
 * A cell lies in two runs of cells not yet fired at, one across and one down. This counts the runs in
 * which a miss at the cell would leave room for one ship fewer, with ships of this length end to end.
 */
function runsReduced(isFiredAt: Vector, cell: Cell, length: number): number {
  const across = reducesRun(isFiredAt, cell, length, 1, colOf(cell));
  const down = reducesRun(isFiredAt, cell, length, BOARD_SIDE, rowOf(cell));
  return Number(across) + Number(down);
}

/**
 * `step` leads from one cell of the run to the next, and `fromEdge` cells precede this one in its
 * line.
 */
function reducesRun(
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
