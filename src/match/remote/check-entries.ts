// Checks entries from the other device before they are stored.
import { auditSecret } from '../../fleet/audit.ts';
import { deepEqual } from '../../game/canonical-json.ts';
import type { Game } from '../../game/game.ts';
import type { Entry, Secret, Side } from '../../game/record.ts';
import { reduce } from '../../game/reduce.ts';
import { err, ok, type Result } from '../../lib/result.ts';
import type { NumberedEntry } from './messages.ts';
import { entryAt } from './record-sync.ts';

type Rejection = 'against-the-rules' | 'records-differ';

export interface Receiver {
  readonly side: Side;
  readonly secret: Secret | undefined;
  /** Whether these are the entries that the other record had, and this one lacked, as they connected. */
  readonly catchingUp: boolean;
}

/** Those of the entries that the game lacks, or why they cannot all follow it. */
export function checkEntries(
  game: Game,
  received: readonly NumberedEntry[],
  { side, secret, catchingUp }: Receiver,
): Result<Entry[], Rejection> {
  const added: Entry[] = [];
  let latest = game;
  for (const numbered of received) {
    const { entry, turn } = numbered;
    const existing = entryAt(latest, numbered);
    if (existing && deepEqual(existing, entry)) continue;
    const isTurn = entry.type === 'fire' || entry.type === 'report';
    const next = turn === (isTurn ? latest.turns.length : null) && reduce(latest, entry).value;
    // An honest device that was restored from a backup can resign a game that had already gone on.
    const mayBeHonest =
      catchingUp || (entry.type === 'end' && entry.side !== side && entry.resignedAt !== null);
    if (!next) return err(mayBeHonest ? 'records-differ' : 'against-the-rules');
    latest = next;
    added.push(entry);
  }

  // Entries of our own side can be missing only if this device was restored to an earlier state.
  const ours = added.filter((entry) => entry.side === side);
  if (!ours.length) return ok(added);
  if (!catchingUp) return err('against-the-rules');
  const matchSecret =
    secret !== undefined &&
    auditSecret(latest, side, secret).kind === 'verified' &&
    ours.every((entry) => entry.type !== 'end' || deepEqual(entry.secret, secret));
  return matchSecret ? ok(added) : err('records-differ');
}
