import { batch, signal } from '@preact/signals-core';
import { nextEntryType, outcomeOf } from '../../game/game.ts';
import { otherSide } from '../../game/record.ts';
import { watch } from '../../lib/watch.ts';
import type { Link } from '../../match/link.ts';
import { Session, type OpenMatch } from '../../match/remote/session.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Notice } from '../../ui/services.ts';
import type { ModeServices } from '../mode-services.ts';
import { LobbyPresence, type RunningSession } from './lobby-presence.ts';
import { protectLink } from './protect-link.ts';
import { BROWSER_ID, DEVICE_ID, ID_BYTES, persistentId } from './settings.ts';

/** A session that has not agreed on a game within this time is ended. */
const HANDSHAKE_TIMEOUT_MS = 20_000;

const instances = new WeakMap<ModeServices, FriendSessions>();

/** Keeps the one session that a tab may have. It outlives screens, and navigates to each new game. */
export class FriendSessions {
  readonly lobby: LobbyPresence;

  readonly #services: ModeServices;
  readonly #session = signal<Session>();
  /** Set from when the player leaves the session's game for another screen until they return. */
  readonly #away = signal(false);
  /** The id of the session's game that the player was last taken to. */
  #shownGame: string | undefined;

  /** The tab's one instance, which the friend screen and the mode's games share. */
  static of(services: ModeServices): FriendSessions {
    const sessions = instances.get(services) ?? new FriendSessions(services);
    instances.set(services, sessions);
    return sessions;
  }

  private constructor(services: ModeServices) {
    this.#services = services;
    this.lobby = new LobbyPresence(services, this.begin.bind(this));
    watch(() => this.session?.current?.match.id, this.#showNewGame.bind(this));
    watch(
      () => this.#reminder,
      (notice) => {
        services.notices.set('friend', notice);
      },
    );
    watch(
      () => services.games.lastDeleted,
      (id) => {
        if (id && id === this.#shownGame) this.disconnect();
      },
    );
    addEventListener('pagehide', ({ persisted }) => {
      // A game through the server connects again after a reload, so the friend is not told.
      if (!persisted && !this.lobby.relaying) this.session?.end('left');
    });
  }

  /** Reactive. */
  get session(): Session | undefined {
    return this.#session.value;
  }

  /**
   * Starts a session on a link, in place of any other. Only the inviter gives rules. With `resumed`
   * it goes on with a match that is already open.
   */
  async begin(
    link: Link,
    name: string,
    rules: Rules | undefined,
    resumed?: OpenMatch,
  ): Promise<RunningSession> {
    const { settings, store } = this.#services;
    const device = await persistentId(settings, DEVICE_ID, ID_BYTES);
    const browser = await persistentId(settings, BROWSER_ID, ID_BYTES);
    this.disconnect();
    const session = new Session(link, store, { device, browser, name }, rules);
    if (resumed) session.resume(resumed);
    this.#shownGame = resumed?.match.id;
    this.#session.value = session;
    setTimeout(() => {
      if (!session.current) session.end('lost');
    }, HANDSHAKE_TIMEOUT_MS);
    return { session, ended: this.#run(session) };
  }

  disconnect(): void {
    batch(() => {
      this.session?.close();
      this.#session.value = this.#shownGame = undefined;
    });
  }

  /** The session, if its current game is this one. */
  sessionOf(id: string): Session | undefined {
    return this.session?.current?.match.id === id ? this.session : undefined;
  }

  /**
   * Says that a game is on the screen until `until` aborts. The link stays open after that, unless the
   * game has both its endings.
   */
  showUntil(id: string, until: AbortSignal): void {
    if (this.sessionOf(id)) this.#away.value = false;
    this.lobby.stayUntil(until);
    until.addEventListener('abort', () => {
      const session = this.sessionOf(id);
      if (!session) return;
      if (session.current?.match.game.endings.every(Boolean)) session.end('left');
      this.#away.value = true;
    });
  }

  async #run(session: Session): Promise<void> {
    const running = new AbortController();
    protectLink(this.#services.notices, running.signal);
    try {
      await session.run();
    } finally {
      session.end('lost');
      running.abort();
    }
  }

  #showNewGame(id: string | undefined): void {
    if (!id || id === this.#shownGame) return;
    this.#shownGame = id;
    this.#away.value = false;
    this.#services.navigation.show({ screen: 'game', id });
  }

  /** Tells a player who is on another screen that their friend is still connected. */
  get #reminder(): Notice | undefined {
    const { current, connected } = this.session ?? {};
    if (!current || !connected || !this.#away.value) return undefined;
    const { game, id } = current.match;
    const { side } = current.seat;
    const name = game.header.names[otherSide(side)];
    const due = outcomeOf(game) ? 'over' : (nextEntryType(game, side) ?? 'nothing');
    const run = (): void => {
      this.#services.navigation.show({ screen: 'game', id });
    };
    return {
      message: { key: 'notice.friendWaiting', values: { name, due } },
      action: { label: 'notice.return', run },
    };
  }
}
