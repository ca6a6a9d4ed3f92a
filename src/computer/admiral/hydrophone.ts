// With a hydrophone, a miss reports the distance to the nearest ship afloat, in rows plus columns. So no
// ship is nearer than that, and at least one is on the ring of cells at exactly that distance.
import type { Waters } from '../../game/waters.ts';
import { coordinateOf, type Cell } from '../../rules/board.ts';
import { shipCells } from '../../rules/layout.ts';
import { pick, type Random } from '../../rules/random.ts';
import type { ShooterView } from '../shooter-view.ts';
import { addAt, type Vector } from '../vector.ts';

/** How many layouts are drawn to estimate the probabilities. */
const SAMPLES = 4000;

export interface HydrophoneClues {
  /** The board's marks, with `clear` for the cells that are too near to a miss to hold a ship. */
  readonly waters: Waters;
  /** Each ring has a ship that is still afloat in at least one of its cells. */
  readonly rings: readonly (readonly Cell[])[];
}

/** Without a hydrophone, the marks are unchanged and there are no rings. */
export function hydrophoneClues({ rules, waters, shots }: ShooterView): HydrophoneClues {
  const marks = [...waters.marks];
  const rings: Cell[][] = [];
  shots.forEach(({ cell, distance }, shotIndex) => {
    if (!distance) return;
    const from = coordinateOf(rules.board, cell);
    const distanceTo = (other: Cell): number => {
      const { row, col } = coordinateOf(rules.board, other);
      return Math.abs(row - from.row) + Math.abs(col - from.col);
    };
    marks.forEach((mark, other) => {
      if (mark === 'unknown' && distanceTo(other) < distance) marks[other] = 'clear';
    });
    // A ring gives no information once a ship on it has been sunk.
    const cellsSunkSince = shots
      .slice(shotIndex)
      .flatMap(({ sunk }) => sunk)
      .flatMap(({ ship, placement }) => shipCells(rules, ship, placement));
    if (!cellsSunkSince.some((sunkCell) => distanceTo(sunkCell) === distance))
      rings.push([...marks.keys()].filter((other) => distanceTo(other) === distance));
  });
  return { waters: { ...waters, marks }, rings };
}

/**
 * The probability of a ship at each cell, for a fleet of one-cell ships, by importance sampling. Each
 * sample puts a ship on every ring that has none yet, and spreads the other ships evenly over the cells
 * that remain. Its weight is the number of layouts that it represents.
 */
export function probabilitiesFromClues(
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
