import { signal } from '@preact/signals-core';
import type { Message } from './messages.ts';

/** These ids are sent to the other device, so they must not change. */
export const REACTIONS = ['well-played', 'laugh', 'ouch', 'wow', 'thinking', 'phew'] as const;

export type ReactionId = (typeof REACTIONS)[number];

export interface Reaction {
  readonly id: ReactionId;
  readonly by: 'us' | 'them';
}

/** How long a reaction is shown. A player can send no other meanwhile. */
const SHOWN_MS = 3000;
/** Less than `SHOWN_MS`, since messages that were sent apart can arrive closer together. */
const MIN_GAP_RECEIVED_MS = 1500;

/** The pictures that two players send each other. They are not stored. */
export class Reactions {
  readonly #send: (message: Message) => void;
  readonly #shown = { us: signal<Reaction>(), them: signal<Reaction>() };
  #receivedAt = -Infinity;

  constructor(send: (message: Message) => void) {
    this.#send = send;
  }

  /** A player's latest reaction, while it is shown. Reactive. */
  shownBy(by: Reaction['by']): Reaction | undefined {
    return this.#shown[by].value;
  }

  send(id: ReactionId): void {
    if (this.shownBy('us')) return;
    this.#send({ type: 'reaction', reaction: id });
    this.#show({ id, by: 'us' });
  }

  /** Drops a reaction that is unknown or comes too soon. */
  receive(reaction: string): void {
    const id = REACTIONS.find((known) => known === reaction);
    const now = performance.now();
    if (!id || now - this.#receivedAt < MIN_GAP_RECEIVED_MS) return;
    this.#receivedAt = now;
    this.#show({ id, by: 'them' });
  }

  #show(reaction: Reaction): void {
    const shown = this.#shown[reaction.by];
    shown.value = reaction;
    setTimeout(() => {
      if (shown.peek() === reaction) shown.value = undefined;
    }, SHOWN_MS);
  }
}
