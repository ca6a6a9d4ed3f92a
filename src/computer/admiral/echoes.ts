import type { Waters } from '../../game/waters.ts';
import { coordinateOf, type Cell } from '../../rules/board.ts';
import { shipCells } from '../../rules/layout.ts';
import { pick, type Random } from '../../rules/random.ts';
import type { ShooterView } from '../shooter-view.ts';
import { add, type Sums } from '../vector.ts';

const SAMPLES = 4000;

/** What the hydrophone has told: no ship within a distance of a miss, and one at that distance. */
export interface Echoes {
  /** With the cells that are too near to a miss marked as clear. */
  readonly waters: Waters;
  /** Each holds a ship that is still afloat, in at least one of its cells. */
  readonly rings: readonly (readonly Cell[])[];
}

export function echoesIn({ rules, waters, shots }: ShooterView): Echoes {
  const marks = [...waters.marks];
  const rings: Cell[][] = [];
  shots.forEach(({ cell, distance }, time) => {
    if (!distance) return;
    const from = coordinateOf(rules.board, cell);
    const stepsTo = (other: Cell): number => {
      const { row, col } = coordinateOf(rules.board, other);
      return Math.abs(row - from.row) + Math.abs(col - from.col);
    };
    marks.forEach((mark, other) => {
      if (mark === 'unknown' && stepsTo(other) < distance) marks[other] = 'clear';
    });
    const sunkSince = shots
      .slice(time)
      .flatMap(({ sunk }) =>
        sunk.flatMap(({ ship, placement }) => shipCells(rules, ship, placement)),
      );
    if (!sunkSince.some((wreck) => stepsTo(wreck) === distance))
      rings.push([...marks.keys()].filter((other) => stepsTo(other) === distance));
  });
  return { waters: { ...waters, marks }, rings };
}

/** The chances for ships of one cell, from layouts that are drawn ring by ring and weighted to be fair. */
export function ringChances(
  { waters: { marks }, rings }: Echoes,
  ships: number,
  random: Random,
): Sums {
  const open = [...marks.keys()].filter((cell) => marks[cell] === 'unknown');
  const tightFirst = rings
    .map((ring) => ring.filter((cell) => marks[cell] === 'unknown'))
    .sort((a, b) => a.length - b.length);
  const chances = new Float64Array(marks.length);
  let all = 0;
  for (let sample = 0; sample < (rings.length ? SAMPLES : 1); sample++) {
    const placed: Cell[] = [];
    const settled = new Set<Cell>();
    let weight = 1;
    for (const ring of tightFirst) {
      if (ring.some((cell) => placed.includes(cell))) continue;
      const choices = ring.filter((cell) => !settled.has(cell));
      weight *= placed.length < ships ? choices.length : 0;
      if (!weight) break;
      // It is the ring's first ship, so that no layout can be drawn in two ways.
      const first = pick(choices, random);
      placed.push(first);
      for (const cell of choices) if (cell <= first) settled.add(cell);
    }
    const [rest, room] = [ships - placed.length, open.length - settled.size];
    for (let ship = 0; ship < rest; ship++) weight *= Math.max(0, room - ship) / (ship + 1);
    if (!weight) continue;
    for (const cell of placed) add(chances, cell, weight);
    for (const cell of open) if (!settled.has(cell)) add(chances, cell, (weight * rest) / room);
    all += weight;
  }
  return chances.map((weight) => all && weight / all);
}
