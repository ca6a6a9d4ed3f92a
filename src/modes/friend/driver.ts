import { signal } from '@preact/signals-core';
import { audit, type Verdict } from '../../fleet/audit.ts';
import { otherSide } from '../../game/record.ts';
import type { Match } from '../../match/match.ts';
import { LocalSeat } from '../../match/local-seat.ts';
import { ownSide, type Score } from '../../match/players.ts';
import type { CloseReason } from '../../match/remote/message-stream.ts';
import { scoreAfter } from '../../match/remote/rematch.ts';
import type { OpenMatch, RematchRequests, Session } from '../../match/remote/session.ts';
import type { PlainKey } from '../../ui/text/messages.ts';
import { GameDriver } from '../driver.ts';
import type { ModeServices } from '../mode-services.ts';
import type { ModeOf } from '../modes.ts';
import { FriendSessions } from './friend-sessions.ts';
import { FRIEND_DRAFT } from './settings.ts';

/** `interrupted` is expected to recover by itself. `none` and a close reason need a new pairing. */
export type LinkState = 'connected' | 'interrupted' | 'none' | CloseReason;

/** Opens a stored game. Sessions create the games of this mode, so it has no function to start one. */
export async function openFriendGame(
  match: Match,
  mode: ModeOf<'friend'>,
  services: ModeServices,
): Promise<FriendGame> {
  const sessions = FriendSessions.of(services);
  let open = sessions.sessionOf(match.id)?.current;
  // The session has this game open already, so the second copy is not needed.
  if (open) match.close();
  else {
    open = { match, seat: new LocalSeat(match, ownSide(match.players)) };
    if (!sessions.session || sessions.session.closeReason) await sessions.lobby.resume(open);
  }
  return new FriendGame(open, mode, services);
}

/** A game against another device. All getters are reactive. */
export class FriendGame extends GameDriver<'friend'> {
  readonly draftSetting = FRIEND_DRAFT;
  /** Whether the player was in a lobby when the game was opened, and so can go back to its list. */
  readonly cameFromLobby: boolean;

  readonly #sessions: FriendSessions;
  /** The session that plays this game. Without one, the game can only be looked at or resigned. */
  readonly #session: Session | undefined;

  readonly #copiesDeleted = signal(false);

  constructor({ match, seat }: OpenMatch, mode: ModeOf<'friend'>, services: ModeServices) {
    super(match, mode, services, [seat]);
    this.#sessions = FriendSessions.of(services);
    this.#session = this.#sessions.sessionOf(match.id);
    this.cameFromLobby = this.#sessions.lobby.client !== undefined;
  }

  get link(): LinkState {
    const session = this.#session;
    if (!session) return 'none';
    return session.closeReason ?? (session.connected ? 'connected' : 'interrupted');
  }

  override get pausedBy(): PlainKey | undefined {
    const { link } = this;
    return link === 'connected' ? undefined : `link.problem.${link}`;
  }

  override get awaitingRematch(): boolean {
    return this.link === 'connected' && this.rematch.ours;
  }

  get rematch(): RematchRequests {
    return this.#session?.rematch ?? { ours: false, theirs: false };
  }

  get score(): Score {
    return scoreAfter(this.match);
  }

  /** The audit of the friend's side. */
  get verdict(): Verdict {
    return audit(this.game, otherSide(this.side));
  }

  /** The ids of earlier, unfinished games that this one replaces, because the friend deleted them. */
  get deletedByFriend(): readonly string[] {
    return this.#copiesDeleted.value ? [] : (this.#session?.deletedByFriend ?? []);
  }

  /** Deletes this device's copies of the games in `deletedByFriend`. */
  async deleteOwnCopies(): Promise<void> {
    for (const id of this.deletedByFriend) await this.services.games.delete(id);
    this.#copiesDeleted.value = true;
  }

  /** On the friend screen the player can pair again, or see the list of players. */
  goToFriendScreen(): void {
    this.services.navigation.replace({ screen: 'friend' });
  }

  override showUntil(until: AbortSignal): void {
    if (!until.aborted) this.#sessions.showUntil(this.id, until);
    super.showUntil(until);
  }

  playAgain(): Promise<void> {
    if (this.link === 'connected' || this.link === 'interrupted') this.#session?.requestRematch();
    else this.goToFriendScreen();
    return Promise.resolve();
  }

  /** A session's match stays open, and goes on answering shots. */
  override close(): void {
    if (this.#session) this.closing.abort();
    else super.close();
  }
}
