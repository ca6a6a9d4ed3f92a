import { takeFire, undamagedShips } from '../../fleet/ship-state.ts';
import { attackerViewOf, type Game } from '../../game/game.ts';
import type { Fire } from '../../game/record.ts';
import { reduce, type Refusal } from '../../game/reduce.ts';
import { resolveTargets } from '../../game/weapon-uses.ts';
import { ok, type Result } from '../../lib/result.ts';
import type { SaveRow } from '../../match/store.ts';
import type { Layout } from '../../rules/layout.ts';
import type { Target } from '../../rules/weapons.ts';

export const CHALLENGER = 0;
export const HUNTER = 1;

export interface Hunt {
  readonly targets: readonly Target[];
  readonly gaveUp: boolean;
}

export const huntIn = (rows: readonly SaveRow[]): Hunt => ({
  targets: rows.flatMap(({ hunted }) => hunted ?? []),
  gaveUp: rows.some(({ hunted }) => hunted === null),
});

/** The hunter's `fire`. It has no seal, since it is not part of the record. */
export const huntersFire = (game: Game, targets: readonly Target[]): Fire => ({
  type: 'fire',
  side: HUNTER,
  ...resolveTargets(attackerViewOf(game, HUNTER), targets),
  seal: '',
});

/**
 * A hunt as a game in which the challenger's turns are skipped. It is for the screen, and is not a
 * record. `start` has both commitments and no turn, and `layout` is the challenger's.
 */
export function playHunt(
  start: Game,
  layout: Layout,
  { targets, gaveUp }: Hunt,
): Result<Game, Refusal> {
  let ships = undamagedShips(layout);
  let game = start;
  for (const target of targets) {
    const fire = huntersFire(game, [target]);
    const fired = reduce(game, fire);
    if (!fired.ok) return fired;
    const [after, answer] = takeFire(game.header.rules, ships, fire);
    const answered = reduce(fired.value, { type: 'report', side: CHALLENGER, ...answer });
    if (!answered.ok) return answered;
    const { shooter, round } = answered.value;
    ships = after;
    game = { ...answered.value, shooter: HUNTER, round: shooter === HUNTER ? round : round + 1 };
  }
  const resignedAt = game.turnEntries.length;
  return gaveUp ? reduce(game, { type: 'end', side: HUNTER, secret: null, resignedAt }) : ok(game);
}
