import { auditSecret } from '../fleet/audit.ts';
import type { Game } from '../game/game.ts';
import { SIDES, type Secret, type Side } from '../game/record.ts';
import { replay } from '../game/reduce.ts';
import { validateRules } from '../rules/validate.ts';
import type { Save } from './store.ts';

export const secretOf = (save: Save, side: Side): Secret | undefined =>
  save.lines.find(({ entry }) => entry?.type === 'commit' && entry.side === side)?.secret;

/** On how many turns the player took a hint. */
export const hintsIn = ({ lines }: Save): number => lines.filter(({ hint }) => hint).length;

/** The game in a save, unless its entries break the rules. */
export function replaySave({ header, lines }: Save): Game | undefined {
  const replayed = replay(
    header,
    lines.flatMap(({ entry }) => entry ?? []),
  );
  return replayed.ok ? replayed.game : undefined;
}

/** The same, and unless the rules cannot be played or the entries do not belong to the secrets. */
export function restore(save: Save): Game | undefined {
  const game = replaySave(save);
  if (!game || validateRules(save.header.rules)) return undefined;
  const isSound = (side: Side): boolean => {
    if (save.players[side].kind === 'friend' || !game.commitments[side]) return true;
    const secret = secretOf(save, side);
    return secret !== undefined && auditSecret(game, side, secret).kind === 'verified';
  };
  return SIDES.every(isSound) ? game : undefined;
}
