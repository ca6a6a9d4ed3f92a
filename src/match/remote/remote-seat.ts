import { auditSecret } from '../../fleet/audit.ts';
import { deepEqual } from '../../game/canonical-json.ts';
import type { Game } from '../../game/game.ts';
import type { Entry, Side } from '../../game/record.ts';
import { reduce } from '../../game/reduce.ts';
import type { Match } from '../match.ts';
import { StreamEnded, type MessageStream, type CloseReason } from './message-stream.ts';
import { covers, differs, entriesBeyond, entryAt, extend, digestRecord } from './record-sync.ts';
import type { SyncPosition, NumberedEntry } from './record-sync.ts';
import type { RecordDigest } from './messages.ts';

/**
 * The side on the other device, for the length of one conversation. It sends whatever stored entry
 * the other record lacks, so catching up after an outage and playing live are the same thing.
 */
export class RemoteSeat {
  readonly #match: Match;
  readonly #side: Side;
  readonly #stream: MessageStream;
  readonly #leaving = new AbortController();
  /** What the other record held when the conversation began, and what it will hold once caught up. */
  #declared: RecordDigest | undefined;
  #theirs: SyncPosition | undefined;

  constructor(match: Match, side: Side, stream: MessageStream, onChange: () => void) {
    this.#match = match;
    this.#side = side;
    this.#stream = stream;
    stream.send({ type: 'holdings', holdings: digestRecord(match.game) });
    match.watch(() => {
      this.#sendNews();
      onChange();
    }, this.#leaving.signal);
  }

  /** Whether this record has everything that the other had. Nobody fires before that. */
  get caughtUp(): boolean {
    return this.#declared !== undefined && covers(this.#match.game, this.#declared);
  }

  compare(holdings: RecordDigest): void {
    if (this.#declared) throw new StreamEnded('against-the-rules');
    if (differs(this.#match.game, holdings)) throw new StreamEnded('records-differ');
    this.#declared = this.#theirs = holdings;
    this.#sendNews();
  }

  async receive(placed: NumberedEntry): Promise<void> {
    if (!this.#theirs) throw new StreamEnded('against-the-rules');
    this.#theirs = extend(this.#theirs, placed);
    // A write is lost only to another tab's, and the entry is then judged afresh.
    for (let settled = false; !settled && !this.#match.closed.aborted;) {
      let fault: CloseReason | undefined;
      const error = await this.#match.write((game) => {
        const held = entryAt(game, placed);
        fault = held ? this.#judgeRepeat(held, placed.entry) : this.#judgeNew(game, placed);
        settled = Boolean(held);
        return held || fault ? undefined : { entry: placed.entry };
      });
      if (fault) throw new StreamEnded(fault);
      settled ||= error !== 'stale';
    }
  }

  leave(): void {
    this.#leaving.abort();
  }

  #judgeRepeat(held: Entry, entry: Entry): CloseReason | undefined {
    if (deepEqual(held, entry)) return undefined;
    return this.caughtUp ? 'against-the-rules' : 'records-differ';
  }

  #judgeNew(game: Game, { entry, turn }: NumberedEntry): CloseReason | undefined {
    const isTurn = entry.type === 'fire' || entry.type === 'report';
    const next = reduce(game, entry);
    if (!next.ok || turn !== (isTurn ? game.turns.length : null)) return 'against-the-rules';
    if (entry.side === this.#side) return undefined;

    // An entry in our own name: this device may have been restored to an earlier state.
    if (this.caughtUp) return 'against-the-rules';
    const secret = this.#match.secretOf(entry.side);
    const isOurs =
      secret !== undefined &&
      auditSecret(next.game, entry.side, secret).kind === 'verified' &&
      (entry.type !== 'end' || deepEqual(entry.secret, secret));
    return isOurs ? undefined : 'records-differ';
  }

  #sendNews(): void {
    if (!this.#theirs) return;
    for (const placed of entriesBeyond(this.#match.game, this.#theirs)) {
      this.#theirs = extend(this.#theirs, placed);
      this.#stream.send({ type: 'entry', ...placed });
    }
  }
}
