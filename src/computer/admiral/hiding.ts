// Chooses where the strongest computer level places its own fleet: at random, but favouring the
// placements that the player tends to fire at late in a game.
//
// A placement's "lateness" is the expected number of shots before the player first fires at it, as a
// fraction of the board's cells.
import { sameBoard, type Cell } from '../../rules/board.ts';
import { findObstacle, type Layout } from '../../rules/layout.ts';
import { randomLayout } from '../../rules/random-layout.ts';
import type { Random } from '../../rules/random.ts';
import type { Rules } from '../../rules/rules.ts';
import { weightByAge, type PastGame } from '../past-game.ts';
import {
  placementIndexOf,
  type IndexedPlacement,
  type PlacementIndex,
} from '../placement-index.ts';
import { addAt, valueAt, largest, sumAt, total, type Vector } from '../vector.ts';

/**
 * A placement's weight is `exp(this * lateness)`. On a board of 100 cells, being fired at one shot
 * later roughly doubles the weight.
 */
const LATENESS_EXPONENT = 70;
/**
 * Before any game is seen, the player is assumed to fire first at the cells that the most
 * placements cover. That prior has the weight of this many games.
 */
const PRIOR_WEIGHT = 1.5;
/**
 * The most that two placements can differ in lateness under the prior. It is small, because the
 * prior puts ships at the edges, and a player would soon learn to search there.
 */
const PRIOR_RANGE = 0.05;
/**
 * A placement's lateness is averaged with the mean lateness of its mirror images. That mean has the
 * weight of this many games, so it matters less as more games are played.
 */
const MIRROR_MEAN_WEIGHT = 30;
/** How many times each ship is placed again. */
const PASSES = 3;
/** How many placements are drawn for a ship in one pass. If none is legal, it stays where it is. */
const MAX_DRAWS = 30;

export function chooseAdmiralLayout(
  rules: Rules,
  pastGames: readonly PastGame[],
  random: Random,
): Layout {
  const index = placementIndexOf(rules);
  const lateness = estimateLateness(index, pastGames);

  // Starting from a legal layout and moving one ship at a time works however crowded the board is.
  let layout = randomLayout(rules, random);
  for (let pass = 0; pass < PASSES; pass++)
    for (const { shipIndexes, placements } of index.groups) {
      const draw = placementSampler(placements, lateness, random);
      for (const shipIndex of shipIndexes)
        for (let draws = 0; draws < MAX_DRAWS; draws++) {
          const placement = draw()?.placement;
          if (!placement || findObstacle(rules, layout, shipIndex, placement)) continue;
          layout = layout.with(shipIndex, placement);
          break;
        }
    }
  return layout;
}

/** Returns a function that draws one of the placements at random, by weight. */
function placementSampler(
  placements: readonly IndexedPlacement[],
  lateness: Vector,
  random: Random,
): () => IndexedPlacement | undefined {
  const weights = placements.map(({ id }) => Math.exp(LATENESS_EXPONENT * valueAt(lateness, id)));
  const totalWeight = total(weights);
  return () => {
    let remaining = random() * totalWeight;
    return placements[weights.findIndex((weight) => (remaining -= weight) < 0)];
  };
}

/** By placement id, the weighted mean of the prior lateness and the lateness in each past game. */
function estimateLateness(index: PlacementIndex, pastGames: readonly PastGame[]): Vector {
  const placementCounts = new Float64Array(index.cellCount);
  for (const { cells } of index.placements)
    for (const cell of cells) addAt(placementCounts, cell, 1);
  const maxCount = largest(placementCounts);
  const sums = Float64Array.from(index.placements, ({ cells }) => {
    // From 0 to 1: the mean number of placements that cover these cells, relative to the maximum.
    const coverage = sumAt(placementCounts, cells) / cells.length / maxCount;
    return PRIOR_WEIGHT * PRIOR_RANGE * (1 - coverage);
  });

  let totalWeight = PRIOR_WEIGHT;
  pastGames
    .filter(({ rules, shots }) => shots.length && sameBoard(rules.board, index.rules.board))
    .reverse()
    .forEach(({ shots }, age) => {
      const cellLateness = latenessByCell(shots, index.cellCount);
      for (const { cells, id } of index.placements)
        addAt(
          sums,
          id,
          weightByAge(age) * Math.min(...cells.map((cell) => valueAt(cellLateness, cell))),
        );
      totalWeight += weightByAge(age);
    });
  const lateness = sums.map((sum) => sum / totalWeight);
  blendWithMirrorImages(index, lateness, MIRROR_MEAN_WEIGHT / (MIRROR_MEAN_WEIGHT + totalWeight));
  return lateness;
}

/** Each cell's lateness in one game, from 0 to 1. */
function latenessByCell(shots: readonly Cell[], cellCount: number): Vector {
  // A cell never fired at gets a lateness 30% of the way from that of the game's end to 1.
  const neverFiredAt = Math.min(1, (shots.length / cellCount) * 0.7 + 0.3);
  const cellLateness = new Float64Array(cellCount).fill(neverFiredAt);
  // Backwards, so that a cell with several shots keeps the first.
  for (const [shotIndex, cell] of [...shots.entries()].reverse())
    cellLateness[cell] = Math.min(1, shotIndex / cellCount);
  return cellLateness;
}

/**
 * Moves each placement's lateness, in place, by `fraction` of the way to the mean of it and its mirror
 * images. With few games, that mean is more reliable than the estimate for one placement.
 */
function blendWithMirrorImages(
  { rules, placements }: PlacementIndex,
  lateness: Vector,
  fraction: number,
): void {
  const { rows, cols } = rules.board;
  // Mirror images have the same distance to the nearer edge, and the same length, on each axis.
  const symmetryKey = ({ groupIndex, top, left, bottom, right }: IndexedPlacement): string => {
    const axes = [
      [Math.min(top, rows - 1 - bottom), bottom - top],
      [Math.min(left, cols - 1 - right), right - left],
    ];
    // On a square board, the axes can also be swapped.
    return [groupIndex, ...(rows === cols ? axes.sort() : axes)].join();
  };
  const idsByKey = new Map<string, number[]>();
  for (const placement of placements) {
    const key = symmetryKey(placement);
    idsByKey.set(key, [...(idsByKey.get(key) ?? []), placement.id]);
  }
  for (const ids of idsByKey.values()) {
    const mean = sumAt(lateness, ids) / ids.length;
    for (const id of ids) addAt(lateness, id, fraction * (mean - valueAt(lateness, id)));
  }
}
