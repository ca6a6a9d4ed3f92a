// Turns uses of weapons into the `areas` of a `bs-board`.
import type { Game } from '../../../game/game.ts';
import type { Side } from '../../../game/record.ts';
import { reachOf, type Attack } from '../../../game/weapon-uses.ts';
import type { Board } from '../../../rules/board.ts';
import { areaOf, type WeaponUse } from '../../../rules/weapons.ts';
import type { DrawnArea } from './areas.ts';

/** The areas of a side's board in which ships have been counted. */
export const countedAreasOn = ({ header, shots }: Game, owner: Side): DrawnArea[] =>
  shots.flatMap(({ side, use, cell }) => {
    if (side === owner || use?.count === undefined) return [];
    const cells = areaOf(header.rules.board, use.aim);
    return {
      look: 'counted',
      cells,
      filled: use.count ? cells : [],
      number: { cell, value: use.count },
    };
  });

/** The preview of a use. The cells that it could learn about are filled. */
export const aimedArea = (attack: Attack, use: WeaponUse): DrawnArea => ({
  look: 'aimed',
  cells: areaOf(attack.rules.board, use),
  filled: reachOf(attack, use),
  heading: use.heading,
});

export function suggestedArea(board: Board, use: WeaponUse | undefined): DrawnArea[] {
  const cells = use && areaOf(board, use);
  return cells
    ? [
        {
          look: 'suggested',
          cells,
          filled: cells.slice(0, use.heading ? 1 : 0),
          heading: use.heading,
        },
      ]
    : [];
}
