import { signal } from '@preact/signals-core';
import { otherSide, type Side } from '../../game/record.ts';
import { watch } from '../../lib/watch.ts';
import { MAX_UNREAD } from '../async-queue.ts';
import type { Match } from '../match.ts';
import { checkEntries } from './check-entries.ts';
import { StreamEnded, type CloseReason, type MessageStream } from './message-stream.ts';
import { MAX_MESSAGE_LENGTH, type NumberedEntry, type RecordDigest } from './messages.ts';
import { advance, conflictsWith, digestRecord, entriesAfter } from './record-sync.ts';
import { hasReached, withoutOutdatedEnding, type SyncPosition } from './record-sync.ts';

type State =
  /** Until the other device has said what its record holds. */
  | { readonly name: 'comparing' | 'caught-up' }
  /** The missing entries are collected, and then checked and stored together. */
  | {
      readonly name: 'catching-up';
      readonly goal: SyncPosition;
      readonly reached: SyncPosition;
      readonly received: NumberedEntry[];
    };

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
  readonly #state = signal<State>({ name: 'comparing' });
  /** What the other record will hold once it has received all that has been sent. */
  #theirPosition: SyncPosition | undefined;

  constructor(match: Match, side: Side, stream: MessageStream) {
    this.#match = match;
    this.#side = side;
    this.#stream = stream;
    stream.send({ type: 'holdings', holdings: digestRecord(match.game), game: match.id });
    watch(
      () => (this.#isBehind ? undefined : match.game),
      () => {
        for (const numbered of this.#takeUnsent())
          stream.send({ type: 'entry', ...numbered, game: match.id });
      },
      this.#closing.signal,
    );
  }

  /** Whether this record has everything that the other had. Nobody fires before that. Reactive. */
  get caughtUp(): boolean {
    return this.#state.value.name === 'caught-up';
  }

  /** From 0 to 1, while catching up. Reactive. */
  get progress(): number | undefined {
    const state = this.#state.value;
    if (state.name !== 'catching-up') return undefined;
    const { received, goal, reached } = state;
    return received.length / (received.length + Math.max(1, goal.turns - reached.turns));
  }

  compare(digest: RecordDigest): void {
    const { game, id } = this.#match;
    if (this.#theirPosition) throw new StreamEnded('against-the-rules');
    const held = digestRecord(game);
    const ours = withoutOutdatedEnding(held, otherSide(this.#side), digest);
    const theirs = withoutOutdatedEnding(digest, this.#side, held);
    if (conflictsWith(game, ours, theirs)) throw new StreamEnded('records-differ');
    this.#theirPosition = theirs;
    this.#state.value = hasReached(ours, theirs)
      ? { name: 'caught-up' }
      : { name: 'catching-up', goal: theirs, reached: ours, received: [] };
    for (const entries of inMessages(this.#takeUnsent()))
      this.#stream.send({ type: 'entries', game: id, entries });
  }

  async receive(numbered: NumberedEntry): Promise<void> {
    const state = this.#state.value;
    if (!this.#theirPosition) throw new StreamEnded('against-the-rules');
    this.#theirPosition = advance(this.#theirPosition, numbered);
    if (state.name !== 'catching-up') return this.#store([numbered]);

    if (state.received.push(numbered) > MAX_UNREAD) throw new StreamEnded('oversized');
    const reached = advance(state.reached, numbered);
    this.#state.value = { ...state, reached };
    if (!hasReached(reached, state.goal)) return;
    await this.#store(state.received);
    this.#state.value = { name: 'caught-up' };
  }

  close(): void {
    this.#closing.abort();
  }

  /** A record that lacks turns sends nothing, since they may outdate its resignation. Reactive. */
  get #isBehind(): boolean {
    const state = this.#state.value;
    return state.name === 'catching-up' && this.#match.game.turnEntries.length < state.goal.turns;
  }

  async #store(received: readonly NumberedEntry[]): Promise<void> {
    const match = this.#match;
    const side = otherSide(this.#side);
    // A write is stale if another tab wrote first. The entries are then checked again.
    for (let done = false; !done && !match.closed.aborted;) {
      let rejection: CloseReason | undefined;
      const { error } = await match.write((game) => {
        const receiver = { side, secret: match.secretOf(side), catchingUp: !this.caughtUp };
        const { value: added = [], error } = checkEntries(game, received, receiver);
        [rejection, done] = [error, added.length === 0];
        return added.map((entry) => ({ entry }));
      });
      if (rejection) throw new StreamEnded(rejection);
      done ||= error !== 'stale';
    }
  }

  /** The entries that the other record lacks. From now on they count as sent. */
  #takeUnsent(): NumberedEntry[] {
    if (!this.#theirPosition || this.#isBehind) return [];
    const unsent = entriesAfter(this.#match.game, this.#theirPosition);
    this.#theirPosition = unsent.reduce(advance, this.#theirPosition);
    return unsent;
  }
}

/** Splits entries into groups that each fit in one message, with room to spare. */
function* inMessages(entries: readonly NumberedEntry[]): Generator<NumberedEntry[]> {
  let [group, length]: [NumberedEntry[], number] = [[], 0];
  for (const numbered of entries) {
    group.push(numbered);
    length += JSON.stringify(numbered).length;
    if (length < MAX_MESSAGE_LENGTH / 2) continue;
    yield group;
    [group, length] = [[], 0];
  }
  if (group.length) yield group;
}
