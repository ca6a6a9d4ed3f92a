import { cellCount, cellsAround, isIsland, type Cell } from '../rules/board.ts';
import { shipCells } from '../rules/layout.ts';
import type { Rules } from '../rules/rules.ts';
import type { Wreck } from './record.ts';
import type { WeaponUseResult, CellResult } from './shot.ts';

/**
 * `clear` is known to be water without a shot: it is beside a wreck where ships may not touch, or a
 * weapon counted no ship there. It counts as fired at.
 */
export type Mark = 'unknown' | 'miss' | 'hit' | 'sunk' | 'clear' | 'island';

/** What both sides know about one side's board. */
export interface Waters {
  readonly marks: readonly Mark[];
  readonly wrecks: readonly Wreck[];
}

export const unknownWaters = ({ board }: Rules): Waters => ({
  marks: Array.from({ length: cellCount(board) }, (_, cell) =>
    isIsland(board, cell) ? 'island' : 'unknown',
  ),
  wrecks: [],
});

export const isSunk = (waters: Waters, ship: number): boolean =>
  waters.wrecks.some((wreck) => wreck.ship === ship);

export function mayFireAt(rules: Rules, waters: Waters, cell: Cell): boolean {
  return rules.refire ? waters.marks[cell] !== 'island' : waters.marks[cell] === 'unknown';
}

export const legalTargetCells = (rules: Rules, waters: Waters): Cell[] =>
  [...waters.marks.keys()].filter((cell) => mayFireAt(rules, waters, cell));

/** The waters after a shell or the use of a weapon. It is a new object even if no mark has changed. */
export function markShot(
  rules: Rules,
  waters: Waters,
  shot: CellResult & { weaponUse?: WeaponUseResult },
): Waters {
  const { cellResults = [shot], reach = [], count } = shot.weaponUse ?? {};
  if (count !== 0)
    return cellResults.reduce((before, each) => markCellResult(rules, before, each), { ...waters });
  const marks = waters.marks.map((mark, cell) => (reach.includes(cell) ? 'clear' : mark));
  return { ...waters, marks };
}

export function markCellResult(
  rules: Rules,
  waters: Waters,
  { cell, hit, sunk }: CellResult,
): Waters {
  // A wreck answers miss, and stays a wreck.
  const onWreck = waters.wrecks.some(({ ship, placement }) =>
    shipCells(rules, ship, placement).includes(cell),
  );
  const marks = waters.marks.with(cell, hit ? 'hit' : onWreck ? 'sunk' : 'miss');
  for (const { ship, placement } of sunk) {
    const cells = shipCells(rules, ship, placement);
    for (const part of cells) marks[part] = 'sunk';
    if (rules.touching) continue;
    for (const beside of cellsAround(rules.board, cells))
      if (marks[beside] === 'unknown') marks[beside] = 'clear';
  }
  return { marks, wrecks: [...waters.wrecks, ...sunk] };
}
