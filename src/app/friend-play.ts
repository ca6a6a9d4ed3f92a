import { scoreAfter } from '../match/remote/rematch.ts';
import type { Session, OpenMatch } from '../match/remote/session.ts';
import type { Friendship, Lobby } from '../ui/services.ts';
import { LINK_TROUBLES } from '../ui/wording/friends.ts';
import { SeatedPlay } from './play.ts';

/** Whoever keeps the session. It sends `change` when the session does. */
export interface SessionKeeper extends EventTarget {
  readonly lobby: Lobby;
  /** Says that a game is on the screen until the signal aborts. */
  onScreen(id: string, signal: AbortSignal): void;
}

/** A game against another device: with the session that it belongs to, or else with no link. */
export class FriendPlay extends SeatedPlay {
  readonly #session: Session | undefined;
  readonly #keeper: SessionKeeper;
  readonly #listed: boolean;

  constructor({ match, seat }: OpenMatch, session: Session | undefined, keeper: SessionKeeper) {
    super(match, seat);
    this.#session = session;
    this.#keeper = keeper;
    this.#listed = keeper.lobby.membership !== undefined;
  }

  get friend(): Friendship {
    const session = this.#session;
    const link = session
      ? (session.closeReason ?? (session.connected ? 'connected' : 'interrupted'))
      : 'none';
    return {
      link,
      trouble: link === 'connected' ? undefined : LINK_TROUBLES[link],
      score: scoreAfter(this.match),
      again: session?.again ?? { ours: false, theirs: false },
      deletedByFriend: session?.deletedByFriend ?? [],
      listed: this.#listed,
      playAgain: () => session?.playAgain(),
    };
  }

  override watch(watcher: () => void): void {
    const { signal } = this.closing;
    if (signal.aborted) return;
    this.#keeper.onScreen(this.game.header.id, signal);
    this.#keeper.addEventListener('change', watcher, { signal });
    super.watch(watcher);
  }

  /** A session's match stays open, and goes on answering shots. */
  override close(): void {
    if (this.#session) this.closing.abort();
    else super.close();
  }
}
