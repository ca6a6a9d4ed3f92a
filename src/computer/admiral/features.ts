import type { Cell } from '../../rules/board.ts';
import { add, at, nth, largest, sumAt, zeros, type Sums } from '../vector.ts';
import type { Site } from './chart.ts';
import type { Scores } from './score.ts';

// Everything here is for the Classic board and fleet: squadrons of lengths 2, 3, 4 and 5.
const SIDE = 10;
const CELLS = SIDE * SIDE;

export const FEATURES = 50;

/** Offsets, as rows and columns, at which shots nearby are counted. Each stands for its mirror images. */
const RINGS = [
  [0, 1],
  [1, 1],
  [0, 2],
  [1, 2],
  [2, 2],
  [0, 3],
] as const;

const rowOf = (cell: Cell): number => Math.floor(cell / SIDE);
const colOf = (cell: Cell): number => cell % SIDE;
const risingOf = (cell: Cell, step: number): number => (rowOf(cell) + colOf(cell)) % step;
const fallingOf = (cell: Cell, step: number): number =>
  step + ((rowOf(cell) - colOf(cell) + SIDE * step) % step);
const ALL = [...Array(CELLS).keys()];
const NEARBY = ALL.map((cell) =>
  RINGS.map(([near, far]) =>
    ALL.filter((other) => {
      const [rows, cols] = [
        Math.abs(rowOf(other) - rowOf(cell)),
        Math.abs(colOf(other) - colOf(cell)),
      ];
      return Math.min(rows, cols) === near && Math.max(rows, cols) === far;
    }),
  ),
);

/** Describes a shot at a cell to the network. What all cells share is worked out once. */
export function describer(scores: Scores): (cell: Cell) => Sums {
  const { posterior, byCell, wounded, unfound, cover } = scores;
  const { prospects, waters, chances } = posterior;
  const [destroyer = [], cruisers = []] = prospects.map((squadron) => squadron.unfound);
  const closed = zeros(CELLS);
  for (let cell = 0; cell < CELLS; cell++) if (waters.marks[cell] !== 'unknown') closed[cell] = 1;
  const links = zeros(CELLS);
  for (const { cells } of destroyer) for (const cell of cells) add(links, cell, 1);
  const sinks = zeros(CELLS);
  for (const { wounded: sites } of prospects)
    for (const { cells, index } of sites)
      if (sumAt(closed, cells) === cells.length - 1)
        for (const cell of cells) add(sinks, cell, at(chances, index));

  const best = largest(byCell);
  const kinds = unfound.map((byKind, kind) => {
    const sought = Math.min(1, nth(posterior.unfound, kind));
    const sites = kind ? cruisers : destroyer;
    return {
      byKind,
      peak: largest(byKind),
      length: kind + 2,
      sought,
      thrifts: kind < 2 ? thrift(sites, chances, byCell) : [],
      lattice: kind < 3 ? latticeSavings(kind + 2, byKind) : undefined,
    };
  });
  const destroyerSought = kinds[0]?.sought ?? 0;

  // The state of the hunt, which tells the network what matters now.
  const state = [
    cover.size / 20 - 1,
    Math.min(2, posterior.hits.length) - 0.5,
    Math.min(3, 4 * best) - 1,
  ];
  prospects.forEach(({ unfound: sites }, kind) => {
    state.push(nth(posterior.unfound, kind) - 0.5, Math.sqrt(sites.length) / 6 - 1);
  });

  return (cell) => {
    const features = zeros(FEATURES);
    let next = 0;
    features[next++] = 4 * Math.log(at(byCell, cell) / best);
    features[next++] = 2 * at(wounded, cell);
    features[next++] = 2 * at(sinks, cell);

    // For each length of ship: the chance of finding it, and how little a miss would waste.
    for (const { byKind, peak, length, sought, thrifts, lattice } of kinds) {
      features[next++] = Math.min(3, 8 * at(byKind, cell));
      features[next++] = peak && 2 * (at(byKind, cell) / peak) - 1.5;
      features[next++] = sought * (runsSaved(closed, cell, length) - 1);
      for (const { sums, peak } of thrifts)
        features[next++] = peak && sought * (2 * (at(sums, cell) / peak) - 1.3);
      if (!lattice) continue;
      const rising = lattice(risingOf(cell, length));
      const falling = lattice(fallingOf(cell, length));
      features[next++] = sought * Math.max(rising, falling);
      if (length > 2) features[next++] = sought * Math.min(rising, falling);
    }

    // The Destroyer's sites through the cell, by how many more pass through their other end.
    features[next++] = destroyerSought * (cover.cells[cell] ? 1 : -1);
    const rings = NEARBY[cell] ?? [];
    for (const other of rings[0] ?? []) {
      if (!links[other]) continue;
      if (at(links, other) < 3) add(features, next + at(links, other) - 1, destroyerSought);
      add(features, next + 2, destroyerSought * 0.2 * (at(links, other) - 2));
      if (cover.cells[other]) add(features, next + 3, destroyerSought * 0.5);
    }
    next += 4;

    // Shots nearby, and the distance to the two nearest edges.
    for (const ring of rings) features[next++] = (3 * sumAt(closed, ring)) / ring.length - 1;
    for (const line of [rowOf(cell), colOf(cell)])
      if (Math.min(line, SIDE - 1 - line) < 4)
        add(features, next + Math.min(line, SIDE - 1 - line), 1);
    features.set(state, next + 4);
    return features;
  };
}

/**
 * Shares out each site's chance among its cells, the better cells taking more, and repeats with the
 * result. A cell keeps its share only where no other good cell would cover the same sites.
 */
function thrift(
  sites: readonly Site[],
  chances: Sums,
  start: Sums,
): { sums: Sums; peak: number }[] {
  const rounds: Sums[] = [];
  for (let claims = start; rounds.length < 3; rounds.push(claims)) {
    const next = zeros(CELLS);
    for (const { cells, index } of sites) {
      const share = at(chances, index) / (sumAt(claims, cells) || 1);
      for (const cell of cells) add(next, cell, share * at(claims, cell));
    }
    claims = next;
  }
  return rounds.filter((_, round) => round !== 1).map((sums) => ({ sums, peak: largest(sums) }));
}

/**
 * Every `step`th diagonal is sure to cross a ship of that length. For each such family of diagonals,
 * this gives how its count of cells still worth a shot compares with the best family's.
 */
function latticeSavings(step: number, chances: Sums): (family: number) => number {
  const left = zeros(2 * step);
  for (let cell = 0; cell < CELLS; cell++)
    if (at(chances, cell) > 0) {
      add(left, risingOf(cell, step), 1);
      add(left, fallingOf(cell, step), 1);
    }
  const fewest = left.reduce((least, count) => Math.min(least, count));
  return (family) => 2 * Math.exp((fewest - at(left, family)) / 3) - 1;
}

/** In how many of its two directions a miss here takes one off the ships that its run of water holds. */
function runsSaved(closed: Sums, cell: Cell, length: number): number {
  return (
    savedAlong(closed, cell, length, 1, colOf(cell)) +
    savedAlong(closed, cell, length, SIDE, rowOf(cell))
  );
}

function savedAlong(
  closed: Sums,
  cell: Cell,
  length: number,
  stride: number,
  place: number,
): number {
  let before = 0;
  while (before < place && !closed[cell - (before + 1) * stride]) before++;
  let after = 0;
  while (place + after < SIDE - 1 && !closed[cell + (after + 1) * stride]) after++;
  return Number((before % length) + (after % length) + 1 >= length);
}
