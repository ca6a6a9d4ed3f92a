// Each cell's chance of a hit under two optional rules that the usual estimate (posterior.ts) does
// not model:
// - Hidden lengths: the shooter knows only the range of lengths that a ship afloat may have.
// - The hydrophone: a miss reports the distance to the nearest ship. The cells at exactly that
//   distance are called a ring, and at least one of them holds a ship.
import { isSunk } from '../../game/waters.ts';
import type { Cell } from '../../rules/board.ts';
import { pick, type Random } from '../../rules/random.ts';
import { possibleShips } from '../../rules/ships.ts';
import { placementsOfShip, type Ship } from '../../rules/rules.ts';
import { sizeOf } from '../../rules/shape.ts';
import { hydrophoneClues, type HydrophoneClues } from '../hydrophone.ts';
import { buildPlacementIndex } from '../placement-index.ts';
import type { ShooterView } from '../shooter-view.ts';
import { addAt, type Vector } from '../vector.ts';
import { findCandidates, uniformPrior } from './candidates.ts';
import { posteriorOf, probabilitiesByCell } from './posterior.ts';

/** How many layouts are drawn to estimate the probabilities from a hydrophone's readings. */
const SAMPLES = 4000;

/** Returns `undefined` unless lengths are hidden, or there is a hydrophone and only one-cell ships. */
export function chancesWithHiddenLengthsOrHydrophone(
  view: ShooterView,
  random: Random,
): Vector | undefined {
  const { fleet, torpedoes, hiddenLengths } = view.rules;
  if (hiddenLengths) return averageOverFleets(view, possibleShips(hiddenLengths), random);
  if (!torpedoes?.hydrophone || fleet.some(({ shape }) => sizeOf(shape) > 1)) return undefined;
  return probabilitiesFromClues(
    hydrophoneClues(view),
    fleet.length - view.enemyWaters.wrecks.length,
    random,
  );
}

/**
 * Every unordered choice of `count` ships from `ships`, in which a ship may be chosen more than
 * once. `orderings` is the number of different sequences in which the chosen ships can be listed.
 */
function possibleFleets(
  ships: readonly Ship[],
  count: number,
): { afloat: Ship[]; orderings: number }[] {
  const [first, ...rest] = ships;
  if (count === 0) return [{ afloat: [], orderings: 1 }];
  if (!first) return [];
  const withFirst = possibleFleets(ships, count - 1).map(({ afloat, orderings }) => ({
    afloat: [first, ...afloat],
    orderings: (orderings * count) / (1 + afloat.filter((ship) => ship === first).length),
  }));
  return [...withFirst, ...possibleFleets(rest, count)];
}

/**
 * Each cell's chance of a hit, averaged over every fleet that may be afloat. A fleet's weight is
 * its number of orderings, times the fraction of its layouts that agree with the board's marks.
 */
function averageOverFleets(
  { rules, enemyWaters }: ShooterView,
  ships: readonly Ship[],
  random: Random,
): Vector {
  const placementCounts = new Map(
    ships.map((ship) => [ship, placementsOfShip(rules.board, ship).length]),
  );
  const sums = new Float64Array(enemyWaters.marks.length);
  let totalWeight = 0;
  for (const { afloat, orderings } of possibleFleets(
    ships,
    rules.fleet.length - enemyWaters.wrecks.length,
  )) {
    const prior = afloat.reduce(
      (share, ship) => share / (placementCounts.get(ship) ?? 1),
      orderings,
    );
    const unassigned = [...afloat];
    const fleet = rules.fleet.map((ship, shipIndex) =>
      isSunk(enemyWaters, shipIndex) ? ship : (unassigned.pop() ?? ship),
    );
    const index = buildPlacementIndex({ ...rules, fleet });
    const posterior = posteriorOf(
      findCandidates(index, enemyWaters, uniformPrior(index), []),
      random,
    );
    const weight = prior * Math.exp(posterior.logTotalWeight);
    if (!weight) continue;
    probabilitiesByCell(posterior, index.placements).forEach((chance, cell) => {
      addAt(sums, cell, weight * Math.min(1, chance));
    });
    totalWeight += weight;
  }
  return sums.map((sum) => totalWeight && sum / totalWeight);
}

/**
 * The probability of a ship at each cell, for a fleet of one-cell ships, by importance sampling. Each
 * sample puts a ship on every ring that has none yet, and spreads the other ships evenly over the cells
 * that remain. Its weight is the number of layouts that it represents.
 */
function probabilitiesFromClues(
  { enemyWaters: { marks }, rings }: HydrophoneClues,
  shipsAfloat: number,
  random: Random,
): Vector {
  const unknownCells = [...marks.keys()].filter((cell) => marks[cell] === 'unknown');
  const smallestRingsFirst = rings
    .map((ring) => ring.filter((cell) => marks[cell] === 'unknown'))
    .sort((a, b) => a.length - b.length);
  const weights = new Float64Array(marks.length);
  let totalWeight = 0;
  // Without rings nothing is drawn at random, and one sample is exact.
  const samples = rings.length ? SAMPLES : 1;
  for (let sample = 0; sample < samples; sample++) {
    const sampledShipCells: Cell[] = [];
    // The cells that this sample has decided to be a ship or to be empty.
    const decidedCells = new Set<Cell>();
    let weight = 1;
    for (const ring of smallestRingsFirst) {
      if (ring.some((cell) => sampledShipCells.includes(cell))) continue;
      const options = ring.filter((cell) => !decidedCells.has(cell));
      weight *= sampledShipCells.length < shipsAfloat ? options.length : 0;
      if (!weight) break;
      // The ring's cells before this one are taken to be empty, so no layout can be drawn in two ways.
      const firstShip = pick(options, random);
      sampledShipCells.push(firstShip);
      for (const cell of options) if (cell <= firstShip) decidedCells.add(cell);
    }

    const shipsLeft = shipsAfloat - sampledShipCells.length;
    const cellsLeft = unknownCells.length - decidedCells.size;
    // Multiply by the binomial coefficient: the ways to choose `shipsLeft` of `cellsLeft` cells.
    for (let ship = 0; ship < shipsLeft; ship++)
      weight *= Math.max(0, cellsLeft - ship) / (ship + 1);
    if (!weight) continue;
    for (const cell of sampledShipCells) addAt(weights, cell, weight);
    for (const cell of unknownCells)
      if (!decidedCells.has(cell)) addAt(weights, cell, (weight * shipsLeft) / cellsLeft);
    totalWeight += weight;
  }
  return weights.map((weight) => totalWeight && weight / totalWeight);
}
