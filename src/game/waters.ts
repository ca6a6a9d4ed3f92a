import { cellCount, cellsAround, type Cell } from '../rules/board.ts';
import { shipCells } from '../rules/layout.ts';
import type { Rules } from '../rules/rules.ts';
import type { ShotResult, Wreck } from './record.ts';

/** `clear` is water beside a wreck where ships may not touch. It counts as fired at. */
export type Mark = 'unknown' | 'miss' | 'hit' | 'sunk' | 'clear';

/** What both sides know about one side's board. */
export interface Waters {
  readonly marks: readonly Mark[];
  readonly wrecks: readonly Wreck[];
}

export const unknownWaters = (rules: Rules): Waters => ({
  marks: Array<Mark>(cellCount(rules.board)).fill('unknown'),
  wrecks: [],
});

export const isSunk = (waters: Waters, ship: number): boolean =>
  waters.wrecks.some((wreck) => wreck.ship === ship);

export function mayFireAt(rules: Rules, waters: Waters, cell: Cell): boolean {
  return rules.refire ?? waters.marks[cell] === 'unknown';
}

export const openCells = (rules: Rules, waters: Waters): Cell[] =>
  [...waters.marks.keys()].filter((cell) => mayFireAt(rules, waters, cell));

export function markShot(rules: Rules, waters: Waters, cell: Cell, result: ShotResult): Waters {
  // A wreck answers miss, and stays a wreck.
  const onWreck = waters.wrecks.some(({ ship, placement }) =>
    shipCells(rules, ship, placement).includes(cell),
  );
  const marks = waters.marks.with(cell, result.hit ? 'hit' : onWreck ? 'sunk' : 'miss');
  for (const { ship, placement } of result.sunk) {
    const cells = shipCells(rules, ship, placement);
    for (const part of cells) marks[part] = 'sunk';
    if (rules.touching) continue;
    for (const beside of cellsAround(rules.board, cells))
      if (marks[beside] === 'unknown') marks[beside] = 'clear';
  }
  return { marks, wrecks: [...waters.wrecks, ...result.sunk] };
}
