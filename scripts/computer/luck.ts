// Measures how many shots a game lost or gained by luck, against a uniformly random Classic layout.
// Subtracting that from the game's length leaves the mean unchanged and removes most of the variance
// (the method of control variates).
//
// Given the other ships and the shots so far, all of a ship's remaining placements are equally likely.
// So the exact probability of hitting it is known, and "1 for a hit or 0 for a miss, minus that
// probability" has mean zero, whatever it is multiplied by. The multiplier is the effect of a hit on the
// misses still to come, as estimated by a small network, the critic. A poor critic leaves more noise in
// a result, but cannot change its mean.
import { evaluate, type Network } from '../../src/computer/admiral/network.ts';
import { ANY_SPACING, pairFactor } from '../../src/computer/admiral/spacing.ts';
import { minimumVertexCover } from '../../src/computer/admiral/vertex-cover.ts';
import {
  boundingBox,
  buildPlacementIndex,
  placementsFor,
  type IndexedPlacement,
} from '../../src/computer/placement-index.ts';
import type { Vector } from '../../src/computer/vector.ts';
import type { Cell } from '../../src/rules/board.ts';
import type { Layout } from '../../src/rules/layout.ts';
import { CLASSIC } from '../../src/rules/rule-sets.ts';
import { shipOf } from '../../src/rules/rules.ts';
import { cellsOf } from '../../src/rules/shape.ts';

const INDEX = buildPlacementIndex(CLASSIC);
const FEATURES_PER_SHIP = 6;
/** The critic's output is in units of this many misses. */
const OUTPUT_SCALE = 10;

/** The features of each ship, and then the number of shots fired. */
export const CRITIC_INPUTS = FEATURES_PER_SHIP * CLASSIC.fleet.length + 1;

/** What the shots have shown of one ship, ignoring the other ships. */
interface ShipSummary {
  readonly size: number;
  readonly hits: number;
  readonly placementCount: number;
  /** About how many shots would be certain to hit it. 0 once it has been hit. */
  readonly shotsToFind: number;
}

export interface ShotLuck {
  /** The critic's input before the shot. */
  readonly features: Vector;
  readonly hit: boolean;
  /** How many more misses the shot's outcome added to the game than expected. Negative for good luck. */
  readonly badLuck: number;
}

/** The critic's estimate of the misses still to come. */
export const missesLeft = (critic: Network, features: Vector): number =>
  OUTPUT_SCALE * evaluate(critic, features);

/** The bare numbers here and in `newFeatures` bring each feature to about the range -1 to 1. */
function setShipFeatures(
  features: Vector,
  ship: number,
  { size, hits, placementCount, shotsToFind }: ShipSummary,
): void {
  const offset = ship * FEATURES_PER_SHIP;
  const sunk = hits === size;
  features[offset] = hits ? -0.5 : 0.5;
  features[offset + 1] = hits ? 0 : placementCount / 80;
  features[offset + 2] = hits ? 0 : Math.sqrt(placementCount) / 8;
  features[offset + 3] = hits && !sunk ? Math.log(placementCount) / 2 : 0;
  features[offset + 4] = sunk ? 0.5 : hits === 1 ? -0.5 : 0;
  features[offset + 5] = hits ? 0 : shotsToFind / 15;
}

/** An input for the critic, with the ships' features still to be set. */
function newFeatures(shotsFired: number): Vector {
  const features = new Float64Array(CRITIC_INPUTS);
  features[CRITIC_INPUTS - 1] = shotsFired / 25 - 1;
  return features;
}

/** About how many shots would be certain to hit a ship, before and after a miss at a cell. */
function estimateShotsToFind(
  size: number,
  placements: readonly IndexedPlacement[],
  cell: Cell,
): [number, number] {
  if (size === 2) {
    const vertexCover = minimumVertexCover(INDEX.cellCount, placements);
    return [vertexCover.size, vertexCover.size - Number(vertexCover.isMember[cell])];
  }
  // Placements that share no cell need a shot each.
  const countDisjoint = (missed?: Cell): number => {
    const isUsed = Array<boolean>(INDEX.cellCount).fill(false);
    if (missed !== undefined) isUsed[missed] = true;
    let count = 0;
    for (const { cells } of placements) {
      if (cells.some((part) => isUsed[part])) continue;
      for (const part of cells) isUsed[part] = true;
      count++;
    }
    return count;
  };
  return [countDisjoint(), countDisjoint(cell)];
}

/** One ship while a game is replayed. */
interface TrackedShip {
  /** Where it really is. */
  readonly cells: readonly Cell[];
  readonly size: number;
  hits: number;
  /** The placements that agree with which shots have hit this ship and which have not. */
  placements: readonly IndexedPlacement[];
  /** Those of them that overlap none of the other ships' real placements. */
  legalPlacements: Set<IndexedPlacement>;
}

function trackShips(layout: Layout): TrackedShip[] {
  const boxes = layout.map((placement, ship) => boundingBox(shipOf(CLASSIC, ship), placement));
  return layout.map((placement, ship) => {
    const placements = placementsFor(INDEX, ship);
    const isLegal = (each: IndexedPlacement): boolean =>
      boxes.every((box, other) => other === ship || pairFactor(each, box, ANY_SPACING));
    const cells = cellsOf(CLASSIC.board, shipOf(CLASSIC, ship).shape, placement);
    const legalPlacements = new Set(placements.filter(isLegal));
    return { cells, size: cells.length, hits: 0, placements, legalPlacements };
  });
}

/** Replays a game, and returns the luck of each shot. */
export function luckOfShots(critic: Network, layout: Layout, shots: readonly Cell[]): ShotLuck[] {
  const ships = trackShips(layout);
  return shots.map((cell, shotsFired): ShotLuck => {
    const features = newFeatures(shotsFired);
    const featuresIfMiss = newFeatures(shotsFired + 1);
    const shipsAtCell = ships.map((ship, number) => {
      const { size, hits, placements } = ship;
      const throughCell = placements.filter(({ cells }) => cells.includes(cell));
      const [before, after] = hits ? [0, 0] : estimateShotsToFind(size, placements, cell);
      setShipFeatures(features, number, {
        size,
        hits,
        placementCount: placements.length,
        shotsToFind: before,
      });
      setShipFeatures(featuresIfMiss, number, {
        size,
        hits,
        placementCount: Math.max(1, placements.length - throughCell.length),
        shotsToFind: after,
      });
      return { ship, throughCell };
    });

    const missesIfMiss = 1 + missesLeft(critic, featuresIfMiss);
    let badLuck = 0;
    let hitAnyShip = false;
    shipsAtCell.forEach(({ ship, throughCell }, number) => {
      if (throughCell.length === 0) return;
      const hit = ship.cells.includes(cell);
      const legalThroughCell = throughCell.filter((each) => ship.legalPlacements.has(each));
      const probability = legalThroughCell.length / ship.legalPlacements.size;
      const featuresIfHit = featuresIfMiss.slice();
      setShipFeatures(featuresIfHit, number, {
        size: ship.size,
        hits: ship.hits + 1,
        placementCount: throughCell.length,
        shotsToFind: 0,
      });
      badLuck += (Number(hit) - probability) * (missesLeft(critic, featuresIfHit) - missesIfMiss);

      if (hit) {
        hitAnyShip = true;
        ship.hits++;
        ship.placements = throughCell;
        ship.legalPlacements = new Set(legalThroughCell);
      } else {
        ship.placements = ship.placements.filter((each) => !throughCell.includes(each));
        for (const each of throughCell) ship.legalPlacements.delete(each);
      }
    });
    return { features, hit: hitAnyShip, badLuck };
  });
}
