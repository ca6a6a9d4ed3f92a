import type { Mark } from '../../game/waters.ts';
import type { Board, Cell } from '../../rules/board.ts';
import { cellsOf, partsOf } from '../../rules/shape.ts';
import { counted } from '../wording/words.ts';
import type { Hull } from './overlays.ts';

/** What else is known of a cell: more about its latest answer, and its place in a heat map. */
export interface Note {
  readonly hit?: boolean;
  readonly laser?: boolean;
  readonly distance?: number;
  /** In percent. */
  readonly chance?: number;
  /** From 0 to 1. */
  readonly heat?: number;
}

const joined = (words: unknown[], between = ', '): string => words.filter(Boolean).join(between);

/** What lies at each cell, in words. */
export function shipsByCell(board: Board, hulls: readonly Hull[]): Map<Cell, string> {
  const ships = new Map<Cell, string>();
  for (const { ship, placement, look, struck } of hulls) {
    if (look === 'held' || look === 'refused' || look === 'ghost') continue;
    cellsOf(board, ship.shape, placement).forEach((cell, part) => {
      const words = [
        ship.name,
        placement.submerged && 'submerged',
        look !== 'wreck' && partsOf(ship.shape)[part] !== '#' && 'quarters',
        struck?.includes(part) && 'damaged',
      ];
      ships.set(cell, joined([ships.get(cell), joined(words, ' ')]));
    });
  }
  return ships;
}

/** A cell's accessible name after its coordinate. With no mark, ships are still being placed. */
export function describeCell(
  mark: Mark | undefined,
  note: Note | undefined,
  ships: string | undefined,
  aimed: string | false,
): string {
  const words = [
    mark === 'clear' ? 'miss, beside a wreck' : mark,
    note?.laser && 'laser',
    note?.distance && `${counted(note.distance, 'step')} away`,
    note?.chance && `${note.chance}% chance`,
    ships,
    aimed,
  ];
  return joined(words) || 'empty';
}
