// Each cell's chance of a hit under the rules that the posterior alone does not model: a hydrophone's
// readings, and ships of hidden length.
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

/** Nothing, under any other rules. */
export function specialChances(view: ShooterView, random: Random): Vector | undefined {
  const { fleet, torpedoes, hiddenLengths } = view.rules;
  if (hiddenLengths) return averageOverFleets(view, possibleShips(hiddenLengths), random);
  if (!torpedoes?.hydrophone || fleet.some(({ shape }) => sizeOf(shape) > 1)) return undefined;
  return probabilitiesFromClues(
    hydrophoneClues(view),
    fleet.length - view.waters.wrecks.length,
    random,
  );
}

/** Every choice of `count` ships, with repeats, and in how many orders it can be drawn. */
function fleetsOf(ships: readonly Ship[], count: number): { afloat: Ship[]; orders: number }[] {
  const [first, ...rest] = ships;
  if (count === 0) return [{ afloat: [], orders: 1 }];
  if (!first) return [];
  const withFirst = fleetsOf(ships, count - 1).map(({ afloat, orders }) => ({
    afloat: [first, ...afloat],
    orders: (orders * count) / (1 + afloat.filter((ship) => ship === first).length),
  }));
  return [...withFirst, ...fleetsOf(rest, count)];
}

/** Weighs each fleet that may be afloat by the share of its layouts that fit the marks. */
function averageOverFleets(
  { rules, waters }: ShooterView,
  ships: readonly Ship[],
  random: Random,
): Vector {
  const ways = new Map(ships.map((ship) => [ship, placementsOfShip(rules.board, ship).length]));
  const sums = new Float64Array(waters.marks.length);
  let totalWeight = 0;
  for (const { afloat, orders } of fleetsOf(ships, rules.fleet.length - waters.wrecks.length)) {
    const prior = afloat.reduce((share, ship) => share / (ways.get(ship) ?? 1), orders);
    const left = [...afloat];
    const fleet = rules.fleet.map((ship, at) => (isSunk(waters, at) ? ship : (left.pop() ?? ship)));
    const index = buildPlacementIndex({ ...rules, fleet });
    const posterior = posteriorOf(findCandidates(index, waters, uniformPrior(index), []), random);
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
  { waters: { marks }, rings }: HydrophoneClues,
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
