import type { ShipState } from '../../fleet/ship-state.ts';
import type { Game } from '../../game/game.ts';
import type { Side } from '../../game/record.ts';
import type { Cell } from '../../rules/board.ts';
import { shipOf } from '../../rules/rules.ts';
import type { Note } from '../board/cell-words.ts';
import type { Hull, Look } from '../board/overlays.ts';

/** A side's wrecks and, if they are known, its ships afloat. */
export function hullsOf(
  game: Game,
  side: Side,
  shipStates: readonly ShipState[] = [],
  look: Look = 'afloat',
): Hull[] {
  const { rules } = game.header;
  // Wrecks come first and in order, so that an old one keeps its element and does not sink again.
  return [
    ...game.waters[side].wrecks.map(({ ship, placement }): Hull => ({
      ship: shipOf(rules, ship),
      placement,
      look: 'wreck',
    })),
    ...shipStates.flatMap(({ placement, sunk, struck }, ship): Hull[] =>
      // The marks show the damage, unless they can go stale.
      sunk
        ? []
        : [{ ship: shipOf(rules, ship), placement, look, struck: rules.refire ? struck : [] }],
    ),
  ];
}

/** The weapon and the echo of the latest shot at each cell of a side's waters. */
export const notesOf = (game: Game, side: Side): Map<Cell, Note> =>
  new Map(game.shots.filter((shot) => shot.side !== side).map((shot) => [shot.cell, shot]));

/** The cells of the latest answered fire into a side's waters. */
export function latestAt(game: Game, side: Side): readonly Cell[] {
  const answer = game.turns.findLastIndex((turn) => turn.type === 'report' && turn.side === side);
  const fire = game.turns[answer - 1];
  return fire?.type === 'fire' ? fire.cells : [];
}
