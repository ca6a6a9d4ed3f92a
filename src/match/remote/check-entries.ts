// Checks entries from the other device before they are stored.
import { auditSecret } from '../../fleet/audit.ts';
import { deepEqual } from '../../game/canonical-json.ts';
import { outcomeOfTurns, withoutEnding, type Game } from '../../game/game.ts';
import { otherSide, type Entry, type Secret, type Side } from '../../game/record.ts';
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

/**
 * The entries to store, or why the received ones cannot all follow the game.
 *
 * A device that was restored from a backup can resign before it learns how its side played on. The
 * ending that the other record has for that side then counts. If it has none, the resignation is
 * written again after the last turn.
 */
export function checkEntries(
  game: Game,
  received: readonly NumberedEntry[],
  receiver: Receiver,
): Result<Entry[], Rejection> {
  const { side } = receiver;
  const unanswered = game.endings[otherSide(side)] ? null : game.endings[side];
  const isNewOfOurs = (numbered: NumberedEntry): boolean =>
    numbered.entry.side === side && !deepEqual(entryAt(game, numbered), numbered.entry);
  const outdated = received.some(isNewOfOurs) ? unanswered : null;

  const checked = follow(outdated ? withoutEnding(game, side) : game, received, receiver);
  if (!checked.ok) return checked;
  const { added, latest } = checked.value;
  if (!outdated || latest.endings[side]) return ok(added);
  const resignedAt = outcomeOfTurns(latest) ? null : latest.turnEntries.length;
  return ok([...added, { ...outdated, resignedAt }]);
}

/** Those of the entries that the game lacks, and the game after them. */
function follow(
  game: Game,
  received: readonly NumberedEntry[],
  { side, secret, catchingUp }: Receiver,
): Result<{ added: Entry[]; latest: Game }, Rejection> {
  const added: Entry[] = [];
  let latest = game;
  for (const numbered of received) {
    const { entry, turn } = numbered;
    const existing = entryAt(latest, numbered);
    if (existing && deepEqual(existing, entry)) continue;
    const isTurn = entry.type === 'fire' || entry.type === 'report';
    const next =
      turn === (isTurn ? latest.turnEntries.length : null) && reduce(latest, entry).value;
    // On version 1, a device that was restored from a backup sends its outdated resignation.
    const mayBeHonest =
      catchingUp || (entry.type === 'end' && entry.side !== side && entry.resignedAt !== null);
    if (!next) return err(mayBeHonest ? 'records-differ' : 'against-the-rules');
    latest = next;
    added.push(entry);
  }

  // Entries of our own side can be missing only if this device was restored to an earlier state.
  const ours = added.filter((entry) => entry.side === side);
  if (!ours.length) return ok({ added, latest });
  if (!catchingUp) return err('against-the-rules');
  const matchSecret =
    secret !== undefined &&
    auditSecret(latest, side, secret).kind === 'verified' &&
    ours.every((entry) => entry.type !== 'end' || deepEqual(entry.secret, secret));
  return matchSecret ? ok({ added, latest }) : err('records-differ');
}
