// Text for the special weapons (sonar, air strike and torpedo) and their uses.
import type { WeaponUseResult } from '../../game/shot.ts';
import type { Board } from '../../rules/board.ts';
import { cellName } from '../../rules/notation.ts';
import type { WeaponId, WeaponUse } from '../../rules/weapons.ts';
import { andList } from './format.ts';
import { t } from './messages.ts';

export const weaponLabel = (weapon: WeaponId): string => t(`weapon.${weapon}`);

/** `Sonar at E5`, or `Torpedo east from B1`. */
export const weaponUseLabel = (board: Board, { weapon, cell, heading }: WeaponUse): string =>
  t('weapon.use', {
    weapon: weaponLabel(weapon),
    cell: cellName(board, cell),
    heading: heading ?? 'none',
  });

/** The cells that a weapon hit, such as `B2 and C3`. */
export const hitCellsOf = (board: Board, { cellResults }: WeaponUseResult): string =>
  andList(cellResults.flatMap(({ hit, cell }) => (hit ? cellName(board, cell) : [])));
