// Builds the text that a screen reader says for each cell of a board.
import type { Mark } from '../../../game/waters.ts';
import type { Board, Cell } from '../../../rules/board.ts';
import { cellName } from '../../../rules/notation.ts';
import { cellsOf, partsOf } from '../../../rules/shape.ts';
import { commaList, yesNo } from '../../text/format.ts';
import { t } from '../../text/messages.ts';
import { shipLabel } from '../../text/ships.ts';
import type { DrawnArea } from './areas.ts';
import type { DrawnShip } from './overlays.ts';

/** What a cell shows besides its mark (hit, miss and so on). */
export interface CellAnnotations {
  /** The player has noted that they think the cell has no ship. */
  readonly pencilled?: boolean;
  /** The latest shot at the cell was made with the laser, which also hits submerged ships. */
  readonly laser?: boolean;
  /** The distance from a miss at the cell to the nearest ship, in rules that report it. */
  readonly distance?: number;
  /** The heat map's value for the cell, such as its chance of a hit, in percent. */
  readonly chance?: number;
  /** How strongly the heat map colours the cell, from 0 to 1. */
  readonly heat?: number;
}

/**
 * The ships at each cell, as text. The preview of a ship that is being placed is left out, and so
 * is a ship's position before a move.
 */
export function shipLabelsOf(board: Board, drawnShips: readonly DrawnShip[]): Map<Cell, string> {
  const ships = new Map<Cell, string>();
  for (const { ship, placement, look, hitParts } of drawnShips) {
    if (look === 'preview' || look === 'invalid-preview' || look === 'before-move') continue;
    cellsOf(board, ship.shape, placement).forEach((cell, part) => {
      const label = t('cell.ship', {
        ship: shipLabel(ship),
        submerged: yesNo(placement.submerged),
        // `#` in a shape is plain hull. Any other character is the captain's quarters, the part
        // whose destruction sinks the ship.
        quarters: yesNo(look !== 'wreck' && partsOf(ship.shape)[part] !== '#'),
        damaged: yesNo(hitParts?.includes(part)),
      });
      ships.set(cell, commaList([ships.get(cell), label]));
    });
  }
  return ships;
}

/** The outlined areas that each cell is in, such as the reach of an aimed weapon, as text. */
export function areaLabelsOf(board: Board, areas: readonly DrawnArea[]): Map<Cell, string> {
  const labels = new Map<Cell, string>();
  for (const { look, cells, shadedCells = [], countLabel } of areas) {
    const label = countLabel
      ? t('cell.sonarCount', { cell: cellName(board, countLabel.cell), count: countLabel.value })
      : t(
          look === 'aimed'
            ? 'cell.inReach'
            : look === 'highlighted'
              ? 'cell.highlighted'
              : 'cell.suggested',
        );
    for (const cell of look === 'aimed' ? shadedCells : cells)
      labels.set(cell, commaList([labels.get(cell), label]));
  }
  return labels;
}

/**
 * A cell's accessible name. `mark` is undefined while ships are being placed, except on an island.
 * `ringLabel` says why a ring is drawn on the cell, such as that the player is aiming at it.
 */
export function cellLabel(
  name: string,
  mark: Mark | undefined,
  { laser, distance, chance, pencilled }: CellAnnotations = {},
  shipsAndAreasLabel: string | undefined,
  ringLabel: string | false,
): string {
  const details = [
    mark && t(`cell.mark.${mark}`),
    laser && t('cell.laser'),
    pencilled && t('cell.pencilled'),
    distance ? t('cell.distance', { distance }) : undefined,
    chance ? t('cell.chance', { chance: chance / 100 }) : undefined,
    shipsAndAreasLabel,
    ringLabel,
  ];
  return commaList([name, ...(details.some(Boolean) ? details : [t('cell.empty')])]);
}
