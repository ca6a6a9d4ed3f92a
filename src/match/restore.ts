import { auditSecret } from '../fleet/audit.ts';
import type { Game } from '../game/game.ts';
import { SIDES, type Entry, type Secret, type Side } from '../game/record.ts';
import { replay } from '../game/replay.ts';
import { err, ok, type Result } from '../lib/result.ts';
import { canBeWon, validateRules } from '../rules/validate.ts';
import type { Save } from './store.ts';

export const secretOf = (save: Save, side: Side): Secret | undefined =>
  save.rows.find(({ entry }) => entry?.type === 'commit' && entry.side === side)?.secret;

/** On how many turns the player took a hint. */
export const countHints = ({ rows }: Save): number => rows.filter(({ hint }) => hint).length;

/** A stored fleet that passes the audit shows that the fleet fits, with no search. */
export const hasStoredLayout = ({ header, rows }: Save): boolean =>
  rows.some(
    ({ entry, secret }) =>
      entry?.type === 'commit' && secret?.layout.length === header.rules.fleet.length,
  );

/** A save's entries. Stored rows never change, so a side's later ending replaces its earlier one. */
export function entriesOf({ rows }: Save): Entry[] {
  const entries = rows.flatMap(({ entry }) => entry ?? []);
  const lastEndings = SIDES.map((side) =>
    entries.findLast((entry) => entry.type === 'end' && entry.side === side),
  );
  return entries.filter((entry) => entry.type !== 'end' || lastEndings.includes(entry));
}

/** The game in a save, unless its entries break the rules. */
export function replaySave(save: Save): Result<Game, 'damaged'> {
  const replayed = replay(save.header, entriesOf(save));
  return replayed.ok ? replayed : err('damaged');
}

/**
 * Like `replaySave`, but also checks that the rules can be played, and that each local side's
 * entries agree with its secret.
 */
export function restore(save: Save): Result<Game, 'damaged'> {
  const game = replaySave(save).value;
  const { rules } = save.header;
  if (!game || !(hasStoredLayout(save) ? canBeWon(rules) : validateRules(rules).ok))
    return err('damaged');
  const matchesSecret = (side: Side): boolean => {
    if (save.players[side].kind === 'friend' || !game.commitments[side]) return true;
    const secret = secretOf(save, side);
    return secret !== undefined && auditSecret(game, side, secret).kind === 'verified';
  };
  return SIDES.every(matchesSecret) ? ok(game) : err('damaged');
}
