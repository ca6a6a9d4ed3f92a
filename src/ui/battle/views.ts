import type { Game } from '../../game/game.ts';
import type { Side } from '../../game/record.ts';
import { isSunk } from '../../game/waters.ts';
import type { Cell } from '../../rules/board.ts';
import type { Layout } from '../../rules/layout.ts';
import { shipOf } from '../../rules/rules.ts';
import type { Hull, Look } from '../board/overlays.ts';

/** A side's wrecks and, if its layout is known, its ships afloat. */
export function hullsOf(
  game: Game,
  side: Side,
  layout: Layout = [],
  look: Look = 'afloat',
): Hull[] {
  const { rules } = game.header;
  const waters = game.waters[side];
  // Wrecks come first and in order, so that an old one keeps its element and does not sink again.
  return [
    ...waters.wrecks.map(({ ship, placement }): Hull => ({
      ship: shipOf(rules, ship),
      placement,
      look: 'wreck',
    })),
    ...layout.flatMap((placement, ship): Hull[] =>
      isSunk(waters, ship) ? [] : [{ ship: shipOf(rules, ship), placement, look }],
    ),
  ];
}

/** The cells of the latest answered fire into a side's waters. */
export function latestAt(game: Game, side: Side): readonly Cell[] {
  const answer = game.turns.findLastIndex((turn) => turn.type === 'report' && turn.side === side);
  const fire = game.turns[answer - 1];
  return fire?.type === 'fire' ? fire.cells : [];
}
