// Builds the outlined `areas` of a `bs-board` for the special weapons: sonar, air strike and
// torpedo. A `WeaponUse` is a weapon together with where it is aimed.
import type { Game } from '../../../game/game.ts';
import type { Side } from '../../../game/record.ts';
import { unfiredCellsReached, type AttackerView } from '../../../game/weapon-uses.ts';
import type { Board } from '../../../rules/board.ts';
import { areaOf, type WeaponUse } from '../../../rules/weapons.ts';
import type { DrawnArea } from './areas.ts';

/** The areas of `owner`'s board that sonar has scanned, each with the count of ship cells found. */
export const sonarAreasOn = ({ header, shots }: Game, owner: Side): DrawnArea[] =>
  shots.flatMap(({ side, weaponUse, cell }): DrawnArea | [] => {
    if (side === owner || weaponUse?.count === undefined) return [];
    const cells = areaOf(header.rules.board, weaponUse.aim);
    return {
      look: 'counted',
      cells,
      shadedCells: weaponUse.count ? cells : [],
      countLabel: { cell, value: weaponUse.count },
    };
  });

/** The area that an aimed weapon covers. The cells whose contents are still unknown are shaded. */
export const aimedArea = (attackerView: AttackerView, weaponUse: WeaponUse): DrawnArea => ({
  look: 'aimed',
  cells: areaOf(attackerView.rules.board, weaponUse),
  shadedCells: unfiredCellsReached(attackerView, weaponUse),
  heading: weaponUse.heading,
});

/**
 * The area that a recommended `weaponUse` would cover, if there is one. For a torpedo, which has a
 * `heading`, the first cell is shaded, because arrows are drawn only in shaded cells.
 */
export function suggestedArea(board: Board, weaponUse: WeaponUse | undefined): DrawnArea[] {
  const cells = weaponUse && areaOf(board, weaponUse);
  return cells
    ? [
        {
          look: 'suggested',
          cells,
          shadedCells: cells.slice(0, weaponUse.heading ? 1 : 0),
          heading: weaponUse.heading,
        },
      ]
    : [];
}
