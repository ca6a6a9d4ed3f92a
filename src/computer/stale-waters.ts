import { isSunk } from '../game/waters.ts';
import { cellCount, type Cell } from '../rules/board.ts';
import { shipCells } from '../rules/layout.ts';
import { hasLaser, shipOf } from '../rules/rules.ts';
import { partsOf, type PossiblePlacement } from '../rules/shape.ts';
import { chartOf, sitesOf, type Site } from './admiral/chart.ts';
import type { ShooterView } from './shooter-view.ts';
import { add, type Sums } from './vector.ts';

/** A ship that explains one more open hit is taken to be this many times as likely. */
export const WEIGHT_PER_HIT = 50;

/** The odds, against its never having moved, that a fleet last moved just before a given shot. */
const MOVE_ODDS = 0.02;

/** What a shot at a part is worth. Only the quarters sink a ship; the rest only tell where they are. */
export interface Worth {
  readonly hull: number;
  readonly armour: number;
  readonly quarters: number;
}

/** A place where a ship may be now. */
export interface Guess extends PossiblePlacement {
  readonly ship: number;
  readonly chance: number;
  /** Its cells that shots have reached, if it is here. */
  readonly struck: readonly Cell[];
}

/** What is assumed of a ship before its shots are read. */
export interface Assumptions {
  weight(site: Site): number;
  /** How much likelier a berth is for explaining the hit at a cell. */
  hitOdds(ship: number, cell: Cell): number;
}

const PLAIN: Assumptions = { weight: () => 1, hitOdds: () => WEIGHT_PER_HIT };

/**
 * Where each ship afloat may be when answers can go stale. Each berth is read against the shots from
 * the latest backwards, and is likely in so far as it has held for long and explains hits.
 */
export function guessesIn(view: ShooterView, assumed: Assumptions = PLAIN): Guess[] {
  const { rules, waters, shots } = view;
  const wreckCells = (dives: boolean): Cell[] =>
    waters.wrecks.flatMap(({ ship, placement }) =>
      dives || !shipOf(rules, ship).dives ? shipCells(rules, ship, placement) : [],
    );
  const [explained, blocked] = [new Set(wreckCells(true)), new Set(wreckCells(false))];
  const timesAt = waters.marks.map((): number[] => []);
  shots.forEach(({ cell }, time) => timesAt[cell]?.push(time));

  return rules.fleet.flatMap((kind, ship) => {
    if (isSunk(waters, ship)) return [];
    const parts = partsOf(kind.shape);
    const hitOdds = (cell: Cell): number => (explained.has(cell) ? 1 : assumed.hitOdds(ship, cell));
    const guesses: (Guess & { chance: number })[] = [];
    let total = 0;
    sitesOf(chartOf(rules), ship).forEach((berth) => {
      const { placement, cells } = berth;
      if (!placement.submerged && cells.some((cell) => blocked.has(cell))) return;
      const struck: Cell[] = [];
      const chance = weigh(berth, parts, view, timesAt, hitOdds, struck) * assumed.weight(berth);
      if (chance) guesses.push({ placement, cells, ship, chance, struck });
      total += chance;
    });
    for (const guess of guesses) guess.chance /= total;
    return guesses;
  });
}

/** What a shot at each cell can be expected to be worth. */
export function scoresFrom(
  { rules, waters }: ShooterView,
  guesses: readonly Guess[],
  worth: Worth = { hull: 1, armour: 1.5, quarters: 2.5 },
): Sums {
  const laser = hasLaser(rules, waters.wrecks.length);
  const parts = rules.fleet.map(({ shape }) => partsOf(shape));
  const scores = new Float64Array(cellCount(rules.board));
  for (const { ship, placement, cells, chance, struck } of guesses)
    if (laser || !placement.submerged)
      cells.forEach((cell, index) => {
        const [part, again] = [parts[ship]?.[index], struck.includes(cell)];
        if (part !== '#')
          add(scores, cell, chance * (part === 'A' && !again ? worth.armour : worth.quarters));
        else if (!again) add(scores, cell, chance * worth.hull);
      });
  return scores;
}

/** How likely a ship is to lie in a berth now. Fills `struck` with its cells that shots have reached. */
function weigh(
  { cells, placement }: PossiblePlacement,
  parts: string,
  { shots, beforeMoves }: ShooterView,
  timesAt: readonly (readonly number[] | undefined)[],
  hitOdds: (cell: Cell) => number,
  struck: Cell[],
): number {
  let [weight, likelihood, until] = [0, 1, shots.length];
  /** Adds the chance that the ship arrived here after the shot at `time`, and before the last one read. */
  const arrivedAfter = (time: number): void => {
    weight += MOVE_ODDS * likelihood * Math.max(0, until - Math.max(time, beforeMoves - 1));
    until = time;
  };

  const times: number[] = [];
  for (const cell of cells) for (const time of timesAt[cell] ?? []) times.push(time);
  if (times.length > 1) times.sort((a, b) => b - a);
  for (const time of times) {
    const shot = shots[time];
    if (!shot || (placement.submerged && !shot.laser)) continue;
    arrivedAfter(time);
    const part = parts.charAt(cells.indexOf(shot.cell));
    const first = !struck.includes(shot.cell);
    // Armour takes one shot and answers miss, though a laser may have hit a ship at the other depth.
    const dentedArmour = part === 'A' && first && (!shot.hit || shot.laser);
    if (part === '#' ? !shot.hit : !dentedArmour) return weight;
    if (part === '#' && first) likelihood *= hitOdds(shot.cell);
    if (first) struck.push(shot.cell);
  }
  arrivedAfter(-1);
  return weight + likelihood;
}
