import { SHIP_IDS } from '../../rules/ids.ts';
import { formatCoordinate } from '../../rules/notation.ts';
import type { Ship } from '../../rules/rules.ts';
import { extentOf, type Placement } from '../../rules/shape.ts';
import { yesNo } from './format.ts';
import { t } from './messages.ts';

/** The display name for a ship's stored id. */
export function shipLabel({ name }: Ship): string {
  const known = SHIP_IDS.find((id) => id === name);
  return known ? t(`ship.${known}`) : name;
}

/** Such as `B2 to B4`. */
export function placementLabel({ shape }: Ship, at: Placement): string {
  const { rows, cols } = extentOf(shape, at.rotation);
  return t('ship.cells', {
    size: rows * cols,
    first: formatCoordinate(at),
    last: formatCoordinate({ row: at.row + rows - 1, col: at.col + cols - 1 }),
    submerged: yesNo(at.submerged),
  });
}
