import { signal } from '@preact/signals-core';
import { watch } from '../../lib/watch.ts';
import { auditSecret } from '../../fleet/audit.ts';
import { deepEqual } from '../../game/canonical-json.ts';
import type { Game } from '../../game/game.ts';
import type { Entry, Side } from '../../game/record.ts';
import { reduce } from '../../game/reduce.ts';
import type { Match } from '../match.ts';
import { StreamEnded, type MessageStream, type CloseReason } from './message-stream.ts';
import {
  hasReached,
  conflictsWith,
  entriesAfter,
  entryAt,
  advance,
  digestRecord,
} from './record-sync.ts';
import type { SyncPosition, NumberedEntry } from './record-sync.ts';
import type { RecordDigest } from './messages.ts';

/**
 * The seat of the side on the other device, for as long as one channel lasts. It sends every stored
 * entry that the other device's record lacks, so the same code serves live play and catching up
 * after an outage.
 */
export class RemoteSeat {
  readonly #match: Match;
  readonly #side: Side;
  readonly #stream: MessageStream;
  readonly #closing = new AbortController();
  /** What the other record existing when the stream began. */
  readonly #theirDigest = signal<RecordDigest>();
  /** What it will hold once it has received all that has been sent. */
  #theirPosition: SyncPosition | undefined;

  constructor(match: Match, side: Side, stream: MessageStream) {
    this.#match = match;
    this.#side = side;
    this.#stream = stream;
    stream.send({ type: 'holdings', holdings: digestRecord(match.game) });
    watch(
      () => match.game,
      () => {
        this.#sendMissingEntries();
      },
      this.#closing.signal,
    );
  }

  /** Whether this record has everything that the other had. Nobody fires before that. */
  get caughtUp(): boolean {
    const digest = this.#theirDigest.value;
    return digest !== undefined && hasReached(this.#match.game, digest);
  }

  compare(digest: RecordDigest): void {
    if (this.#theirDigest.value) throw new StreamEnded('against-the-rules');
    if (conflictsWith(this.#match.game, digest)) throw new StreamEnded('records-differ');
    this.#theirPosition = digest;
    this.#sendMissingEntries();
    this.#theirDigest.value = digest;
  }

  async receive(numbered: NumberedEntry): Promise<void> {
    if (!this.#theirPosition) throw new StreamEnded('against-the-rules');
    this.#theirPosition = advance(this.#theirPosition, numbered);
    // A write is stale only if another tab wrote first. The entry is then checked again.
    for (let settled = false; !settled && !this.#match.closed.aborted;) {
      let closeReason: CloseReason | undefined;
      const { error } = await this.#match.write((game) => {
        const existing = entryAt(game, numbered);
        closeReason = existing
          ? this.#checkRepeated(existing, numbered.entry)
          : this.#checkNew(game, numbered);
        settled = Boolean(existing);
        return existing || closeReason ? undefined : { entry: numbered.entry };
      });
      if (closeReason) throw new StreamEnded(closeReason);
      settled ||= error !== 'stale';
    }
  }

  close(): void {
    this.#closing.abort();
  }

  #checkRepeated(existing: Entry, entry: Entry): CloseReason | undefined {
    if (deepEqual(existing, entry)) return undefined;
    return this.caughtUp ? 'against-the-rules' : 'records-differ';
  }

  #checkNew(game: Game, { entry, turn }: NumberedEntry): CloseReason | undefined {
    const isTurn = entry.type === 'fire' || entry.type === 'report';
    const next = reduce(game, entry);
    if (!next.ok || turn !== (isTurn ? game.turns.length : null)) return 'against-the-rules';
    if (entry.side === this.#side) return undefined;

    // The entry is our own side's, and we do not have it. That is possible only while catching up,
    // if this device was restored to an earlier state.
    if (this.caughtUp) return 'against-the-rules';
    const secret = this.#match.secretOf(entry.side);
    const isOurs =
      secret !== undefined &&
      auditSecret(next.value, entry.side, secret).kind === 'verified' &&
      (entry.type !== 'end' || deepEqual(entry.secret, secret));
    return isOurs ? undefined : 'records-differ';
  }

  #sendMissingEntries(): void {
    if (!this.#theirPosition) return;
    for (const numbered of entriesAfter(this.#match.game, this.#theirPosition)) {
      this.#theirPosition = advance(this.#theirPosition, numbered);
      this.#stream.send({ type: 'entry', ...numbered });
    }
  }
}
