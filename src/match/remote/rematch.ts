import { batch, signal } from '@preact/signals-core';
import { deepEqual } from '../../game/canonical-json.ts';
import { watch } from '../../lib/watch.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Match } from '../match.ts';
import type { Message } from './messages.ts';

/** A wish for a game by `rules`, after the game with the id `after`. */
interface Request {
  readonly after: string;
  readonly rules: Rules;
}

/** The rules that each side has asked for in another game. It begins when the two are the same. */
export interface RematchRequests {
  readonly ours: Rules | undefined;
  readonly theirs: Rules | undefined;
  /** Whether the friend turned our latest request down. */
  readonly declined: boolean;
}

/** What a `Rematch` needs of its session. */
export interface RematchHost {
  /** The game being played, once it has both its endings, and while there is a channel. Reactive. */
  readonly finished: () => Match | undefined;
  readonly send: (message: Message) => void;
}

/** The requests for another game. Ours are sent again on each channel. */
export class Rematch {
  readonly #host: RematchHost;
  readonly #ours = signal<Request>();
  readonly #theirs = signal<Request>();
  readonly #sent = signal<Request>();
  /** The id of the game after which our request was declined. */
  readonly #declined = signal<string>();
  /** Every request that we made after the latest game. An offer may cross a change of mind. */
  #made: Request[] = [];

  constructor(host: RematchHost) {
    this.#host = host;
    watch(
      () => (this.#due === this.#sent.value ? undefined : this.#due),
      (request) => {
        if (!request) return;
        this.#sent.value = request;
        const { after, rules } = request;
        const isSame = deepEqual(rules, host.finished()?.game.header.rules);
        host.send({ type: 'again', after, ...(!isSame && { rules }) });
      },
    );
  }

  /** The rules that both have asked for, once a game by them can be offered. */
  get agreed(): Rules | undefined {
    const due = this.#due;
    return due && deepEqual(due, this.#theirs.value ?? null) ? due.rules : undefined;
  }

  /** Reactive. */
  requestsAfter(game: string): RematchRequests {
    const rulesIn = (request: Request | undefined): Rules | undefined =>
      request?.after === game ? request.rules : undefined;
    return {
      ours: rulesIn(this.#ours.value),
      theirs: rulesIn(this.#theirs.value),
      declined: this.#declined.value === game,
    };
  }

  wasRequested(request: Request): boolean {
    return this.#made.some((made) => deepEqual(made, request));
  }

  request(request: Request): void {
    if (deepEqual(request, this.#ours.value ?? null)) return;
    this.#made = [...this.#made.filter(({ after }) => after === request.after), request];
    batch(() => {
      this.#declined.value = undefined;
      this.#ours.value = request;
    });
  }

  decline(after: string): void {
    this.#theirs.value = undefined;
    this.#host.send({ type: 'decline', after });
  }

  handleRequest(request: Request): void {
    this.#theirs.value = request;
  }

  handleDecline(after: string): void {
    if (this.#ours.value?.after !== after) return;
    batch(() => {
      this.#ours.value = undefined;
      this.#declined.value = after;
    });
  }

  sendAgain(): void {
    this.#sent.value = undefined;
  }

  /** Call it when a channel ends. The friend may reload, and so no longer want what they asked for. */
  reset(): void {
    this.#theirs.value = this.#sent.value = undefined;
  }

  get #due(): Request | undefined {
    const ours = this.#ours.value;
    return ours && ours.after === this.#host.finished()?.id ? ours : undefined;
  }
}
