import type { Shot } from '../game/game.ts';
import { isSunk, openCells, type Waters } from '../game/waters.ts';
import type { Cell } from '../rules/board.ts';
import { shipCells } from '../rules/layout.ts';
import { shuffled, type Random } from '../rules/random.ts';
import { berthsFor, hasLaser, shipOf, type Rules } from '../rules/rules.ts';
import { partsOf, type Berth } from '../rules/shape.ts';
import { highest, WEIGHT_PER_HIT } from './captain.ts';

/** The odds, against its never having moved, that a fleet last moved just before a given shot. */
const MOVE_ODDS = 0.02;

/** What a shot at a part is worth. Only the quarters sink a ship; the rest only tell where they are. */
const WORTH = { hull: 1, quarters: 2.5, armour: 1.5 };

export interface History {
  readonly shots: readonly Shot[];
  /** How many of the shots came before the other fleet was free to move. */
  readonly beforeMoves: number;
}

/**
 * The Captain's method where an answer can go stale. Each way for a ship to lie is read against the
 * shots from the latest backwards, and is likely in so far as it has held for long and explains hits.
 */
export function staleWaterShots(
  rules: Rules,
  waters: Waters,
  history: History,
  count: number,
  random: Random,
): Cell[] {
  const wreckCells = (dives: boolean): Cell[] =>
    waters.wrecks.flatMap(({ ship, placement }) =>
      dives || !shipOf(rules, ship).dives ? shipCells(rules, ship, placement) : [],
    );
  const [explained, blocked] = [new Set(wreckCells(true)), new Set(wreckCells(false))];
  const laser = hasLaser(rules, waters.wrecks.length);
  const timesAt: number[][] = [];
  history.shots.forEach(({ cell }, time) => (timesAt[cell] ??= []).push(time));

  const scores: number[] = [];
  rules.fleet.forEach((ship, index) => {
    if (isSunk(waters, index)) return;
    const parts = partsOf(ship.shape);
    const guesses = berthsFor(rules.board, ship)
      .filter(
        ({ placement, cells }) => placement.submerged ?? !cells.some((cell) => blocked.has(cell)),
      )
      .map((berth) => ({ berth, ...weigh(berth, parts, history, timesAt, explained) }));
    const total = guesses.reduce((sum, { weight }) => sum + weight, 0);
    for (const { berth, weight, struck } of guesses) {
      if (weight === 0 || (berth.placement.submerged && !laser)) continue;
      berth.cells.forEach((cell, part) => {
        const worth = worthOf(parts.charAt(part), struck.has(cell));
        scores[cell] = (scores[cell] ?? 0) + (worth * weight) / total;
      });
    }
  });

  let cells = shuffled(openCells(rules, waters), random);
  return Array.from({ length: count }, () => {
    const cell = highest(cells, scores);
    cells = cells.filter((other) => other !== cell);
    return cell;
  });
}

function worthOf(part: string, struck: boolean): number {
  if (part === '#') return struck ? 0 : WORTH.hull;
  return part === 'A' && !struck ? WORTH.armour : WORTH.quarters;
}

/** How likely a ship is to lie in a berth now, and which of its cells have been struck if it does. */
function weigh(
  { cells, placement }: Berth,
  parts: string,
  { shots, beforeMoves }: History,
  timesAt: readonly (readonly number[] | undefined)[],
  explained: ReadonlySet<Cell>,
): { weight: number; struck: Set<Cell> } {
  const struck = new Set<Cell>();
  let [weight, likelihood, until] = [0, 1, shots.length];
  /** Adds the chance that the ship arrived here after the shot at `time`, and before the last one read. */
  const arrivedAfter = (time: number): void => {
    weight += MOVE_ODDS * likelihood * Math.max(0, until - Math.max(time, beforeMoves - 1));
    until = time;
  };

  for (const time of cells.flatMap((cell) => timesAt[cell] ?? []).sort((a, b) => b - a)) {
    const shot = shots[time];
    if (!shot || (placement.submerged && !shot.laser)) continue;
    arrivedAfter(time);
    const part = parts.charAt(cells.indexOf(shot.cell));
    // Armour takes one shot and answers miss, though a laser may have hit a ship at the other depth.
    const dentedArmour = part === 'A' && !struck.has(shot.cell) && (!shot.hit || shot.laser);
    if (part === '#' ? !shot.hit : !dentedArmour) return { weight, struck };
    if (part === '#' && !struck.has(shot.cell) && !explained.has(shot.cell))
      likelihood *= WEIGHT_PER_HIT;
    struck.add(shot.cell);
  }
  arrivedAfter(-1);
  return { weight: weight + likelihood, struck };
}
