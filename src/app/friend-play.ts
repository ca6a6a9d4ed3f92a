import { outcomeOf } from '../game/game.ts';
import type { Match } from '../match/match.ts';
import { scoreAfter } from '../match/remote/series.ts';
import type { Session, Table } from '../match/remote/session.ts';
import type { Friendship } from '../ui/services.ts';
import { SeatedPlay } from './play.ts';

/** A game against another device: with the session that it belongs to, or else with no link. */
export class FriendPlay extends SeatedPlay {
  readonly #match: Match;
  readonly #session: Session | undefined;
  readonly #changes: EventTarget;

  constructor({ match, seat }: Table, session: Session | undefined, changes: EventTarget) {
    super(match, seat);
    this.#match = match;
    this.#session = session;
    this.#changes = changes;
  }

  get friend(): Friendship {
    const session = this.#session;
    return {
      link: session
        ? (session.parting ?? (session.connected ? 'connected' : 'interrupted'))
        : 'none',
      score: scoreAfter(this.#match),
      again: session?.again ?? { ours: false, theirs: false },
      replacesDeleted: session?.replacesDeleted ?? false,
      playAgain: () => session?.playAgain(),
    };
  }

  override watch(watcher: () => void): void {
    this.#changes.addEventListener('change', watcher, { signal: this.closing.signal });
    super.watch(watcher);
  }

  /** The link outlasts a visit to the home screen, unless there is no game left to come back to. */
  override close(): void {
    if (!this.#session) {
      super.close();
      return;
    }
    this.closing.abort();
    const isLatest = this.#session.table?.match.game.header.id === this.game.header.id;
    if (isLatest && outcomeOf(this.game)) void this.#leave(this.#session);
  }

  async #leave(session: Session): Promise<void> {
    await this.#match.settled();
    session.part('left');
  }
}
