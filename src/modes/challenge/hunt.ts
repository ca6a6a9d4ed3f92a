import { strike, type ShipState } from '../../fleet/ship-state.ts';
import type { Game } from '../../game/game.ts';
import { reduce, type Refusal } from '../../game/reduce.ts';
import { ok, type Result } from '../../lib/result.ts';
import type { SaveRow } from '../../match/store.ts';
import type { Cell } from '../../rules/board.ts';
import type { Layout } from '../../rules/layout.ts';

export const CHALLENGER = 0;
export const HUNTER = 1;

export interface Hunt {
  readonly cells: readonly Cell[];
  readonly gaveUp: boolean;
}

export const huntIn = (rows: readonly SaveRow[]): Hunt => ({
  cells: rows.flatMap(({ hunted }) => hunted ?? []),
  gaveUp: rows.some(({ hunted }) => hunted === null),
});

/**
 * A hunt as a game in which the challenger's turns are skipped. It is for the screen, and is not a
 * record. `start` has both commitments and no turn, and `target` is the challenger's layout.
 */
export function playHunt(
  start: Game,
  target: Layout,
  { cells, gaveUp }: Hunt,
): Result<Game, Refusal> {
  let ships: readonly ShipState[] = target.map((placement) => ({
    placement,
    hitParts: [],
    sunk: false,
  }));
  let game = start;
  for (const cell of cells) {
    const fired = reduce(game, { type: 'fire', side: HUNTER, cells: [cell], seal: '' });
    if (!fired.ok) return fired;
    const [after, result] = strike(game.header.rules, ships, cell, false);
    const answered = reduce(fired.value, { type: 'report', side: CHALLENGER, results: [result] });
    if (!answered.ok) return answered;
    const { shooter, round } = answered.value;
    ships = after;
    game = { ...answered.value, shooter: HUNTER, round: shooter === HUNTER ? round : round + 1 };
  }
  const resignedAt = game.turns.length;
  return gaveUp ? reduce(game, { type: 'end', side: HUNTER, secret: null, resignedAt }) : ok(game);
}
