import { isSunk, type Mark } from '../game/waters.ts';
import type { Cell } from '../rules/board.ts';
import { shipCells } from '../rules/layout.ts';
import { hasLaser, shipOf } from '../rules/rules.ts';
import type { ShooterView } from './shooter-view.ts';

/** The waters as a level sees them that keeps no odds, and only counts its shots at each cell. */
export interface Sweep {
  /** A cell whose answer could still change is `unknown` again, unless it shows a hit. */
  readonly marks: readonly Mark[];
  /** The cells that are worth a shot. */
  readonly open: readonly Cell[];
  /** How many shots that still tell something have gone to a cell, from a given one on. */
  tries(cell: Cell, since?: number): number;
}

export function sweepOf({ rules, waters, shots, beforeMoves }: ShooterView): Sweep {
  const afloat = rules.fleet.filter((_, ship) => !isSunk(waters, ship));
  // Shots from before the laser say nothing of the depths.
  const depths = hasLaser(rules, waters.wrecks.length) && afloat.some(({ dives }) => dives);
  const times: number[][] = [];
  shots.forEach(({ cell, laser }, time) => {
    if (laser || !depths) (times[cell] ??= []).push(time);
  });
  const tries: Sweep['tries'] = (cell, since = 0) =>
    times[cell]?.filter((time) => time >= since).length ?? 0;

  const blocked = waters.wrecks.flatMap(({ ship, placement }) =>
    depths || shipOf(rules, ship).dives ? [] : shipCells(rules, ship, placement),
  );
  const needed = afloat.some(({ shape }) => shape.join().includes('A')) ? 2 : 1;
  const mayChange = (mark: Mark, cell: Cell): boolean => {
    if (!rules.refire) return mark === 'unknown';
    if (blocked.includes(cell)) return false;
    return beforeMoves < Infinity || tries(cell) < (mark === 'hit' ? 1 : needed);
  };
  const changing = waters.marks.map(mayChange);
  const open = [...changing.keys()].filter((cell) => changing[cell]);
  return {
    marks: waters.marks.map((mark, cell) => (changing[cell] && mark !== 'hit' ? 'unknown' : mark)),
    // Two ships, one above the other, can each hide the other's armour behind a hit.
    open: open.length ? open : [...changing.keys()],
    tries,
  };
}

export function leastTried(cells: readonly Cell[], sweep: Sweep): Cell[] {
  const fewest = Math.min(...cells.map((cell) => sweep.tries(cell)));
  return cells.filter((cell) => sweep.tries(cell) === fewest);
}
