import type { Obstacle } from '../../rules/layout.ts';
import { makeCoordinate } from '../../rules/notation.ts';
import { shipOf, type Rules, type Ship } from '../../rules/rules.ts';
import { extentOf, type Placement } from '../../rules/shape.ts';
import { counted } from './words.ts';

/** By rotation. The last two matter only for a ship whose ends differ. */
export const DIRECTIONS = ['Across', 'Down', 'Left', 'Up'];

export const ARRANGE = 'Drag a ship to move it, or tap it to rotate. Then press Ready.';
export const FROM_TRAY = 'Drag a ship from the tray, or tap it and then a cell.';

export function noRoom(rules: Rules, ship: number, obstacle: Obstacle): string {
  const start = `Not enough room. The ${shipOf(rules, ship).name} would`;
  if (obstacle.reason === 'off-board') return `${start} leave the board.`;
  const other = shipOf(rules, obstacle.other).name;
  return obstacle.reason === 'overlaps'
    ? `${start} overlap the ${other}.`
    : `${start} touch the ${other}, and ships may not touch.`;
}

export const noRoomToTurn = ({ name }: Ship): string =>
  `Not enough room. There is nowhere for the ${name} to turn.`;

/** Such as `B2 to B4`. */
export function whereShipLies({ shape }: Ship, at: Placement): string {
  const { rows, cols } = extentOf(shape, at.rotation);
  const end = makeCoordinate({ row: at.row + rows - 1, col: at.col + cols - 1 });
  const cells = rows * cols > 1 ? `${makeCoordinate(at)} to ${end}` : end;
  return at.submerged ? `${cells}, submerged` : cells;
}

export const shipsInTray = (count: number): string =>
  `Place every ship first: ${counted(count, 'ship')} still in the tray. Shuffle places them all.`;
