// Turns a game into the properties of a `bs-board`.
import type { ShipState } from '../../../fleet/ship-state.ts';
import type { Game } from '../../../game/game.ts';
import type { Side } from '../../../game/record.ts';
import type { Cell } from '../../../rules/board.ts';
import { shipOf, type Rules } from '../../../rules/rules.ts';
import type { CellAnnotations } from './cell-label.ts';
import type { DrawnShip, Look } from './overlays.ts';

/** The ships to draw for a fleet, leaving out the sunk ones. `look` is the style to draw them in. */
export const drawnShipsAfloat = (
  rules: Rules,
  ships: readonly ShipState[] = [],
  look: Look,
): DrawnShip[] =>
  ships.flatMap(({ placement, sunk, hitParts }, shipIndex): DrawnShip[] =>
    // Damage is drawn on the ship only if cells can be fired at again (`refire`), because a cell's
    // hit or miss mark may then not match the ship's real damage.
    sunk
      ? []
      : [
          {
            ship: shipOf(rules, shipIndex),
            shipIndex,
            placement,
            look,
            hitParts: rules.refire ? hitParts : [],
          },
        ],
  );

/** The ships to draw on a side's board: its sunk ships and, if `ships` is given, those afloat. */
export function drawnShipsOf(
  game: Game,
  side: Side,
  ships?: readonly ShipState[],
  look: Look = 'afloat',
): DrawnShip[] {
  const { rules } = game.header;
  // Wrecks come first and in order, because an element that moves in the page is animated again.
  const wrecks = game.waters[side].wrecks.map(({ ship: shipIndex, placement }): DrawnShip => ({
    ship: shipOf(rules, shipIndex),
    shipIndex,
    placement,
    look: 'wreck',
  }));
  return [...wrecks, ...drawnShipsAfloat(rules, ships, look)];
}

/**
 * The latest ordinary shot at each cell of a side's board, for the cell to show its details. Shots
 * with a special weapon are left out.
 */
export const latestShotByCell = (game: Game, side: Side): Map<Cell, CellAnnotations> =>
  new Map(
    game.shots
      .filter((shot) => shot.side !== side && !shot.weaponUse)
      .map((shot) => [shot.cell, shot]),
  );

/**
 * The cells of a side's board that were fired at most recently. In `game.turnEntries`, a `fire` entry is
 * followed by the defender's `report` of the results. A special weapon may fire at fewer cells than
 * the entry lists, and the rest are left out.
 */
export function latestShotCellsOn(game: Game, side: Side): readonly Cell[] {
  const reportIndex = game.turnEntries.findLastIndex(
    (entry) => entry.type === 'report' && entry.side === side,
  );
  const fire = game.turnEntries[reportIndex - 1];
  const report = game.turnEntries[reportIndex];
  const isAnswered = fire?.type === 'fire' && report?.type === 'report';
  return isAnswered ? fire.cells.slice(0, report.results.length) : [];
}
