import { auditSecret } from '../fleet/audit.ts';
import type { Game } from '../game/game.ts';
import { SIDES, type Secret, type Side } from '../game/record.ts';
import { replay } from '../game/reduce.ts';
import { flawIn } from '../rules/playable.ts';
import type { Save } from './store.ts';

export const secretOf = (save: Save, side: Side): Secret | undefined =>
  save.lines.find(({ entry }) => entry?.type === 'commit' && entry.side === side)?.secret;

/** The game in a save, unless its entries break the rules or do not belong to its secrets. */
export function restore(save: Save): Game | undefined {
  const replayed = replay(
    save.header,
    save.lines.flatMap(({ entry }) => entry ?? []),
  );
  if (!replayed.ok || flawIn(save.header.rules)) return undefined;
  const isSound = (side: Side): boolean => {
    if (save.players[side].kind === 'friend' || !replayed.game.commitments[side]) return true;
    const secret = secretOf(save, side);
    return secret !== undefined && auditSecret(replayed.game, side, secret).kind === 'verified';
  };
  return SIDES.every(isSound) ? replayed.game : undefined;
}
