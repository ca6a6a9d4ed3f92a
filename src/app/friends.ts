import { outcomeOf } from '../game/game.ts';
import type { Link } from '../match/link.ts';
import { Session, type OpenMatch } from '../match/remote/session.ts';
import type { Rules } from '../rules/rules.ts';
import type { StoredGames } from '../storage/stored-games.ts';
import type { Friends, Play } from '../ui/services.ts';
import { awayFromGame } from '../ui/wording/away.ts';
import { FriendPlay, type SessionKeeper } from './friend-play.ts';
import { BROWSER, DEVICE, lastingHex } from './identities.ts';
import { Lobbies, type Meeting } from './lobbies.ts';
import type { Shell } from './shell.ts';
import { stayAwake } from './wake-lock.ts';

/** A device that connects and then says nothing must not be waited for without end. */
const GREETING_LIMIT_MS = 20_000;

/** Keeps the one session that this tab may have, and brings up each of its games. */
export class FriendSessions extends EventTarget implements Friends, SessionKeeper {
  session: Session | undefined;

  readonly lobby: Lobbies;
  readonly #store: StoredGames;
  readonly #shell: Shell;
  #shownGame: string | undefined;
  /** Set from when the player leaves the session's game for another screen until they return. */
  #away = false;

  constructor(store: StoredGames, shell: Shell) {
    super();
    this.#store = store;
    this.#shell = shell;
    this.lobby = new Lobbies(shell, {
      begin: this.#begin.bind(this),
      listUnfinished: store.listUnfinished.bind(store),
      changed: this.#changed,
    });
    addEventListener('pagehide', ({ persisted }) => {
      if (!persisted && !this.lobby.relaying) this.session?.part('left');
    });
  }

  loadPairing: Friends['loadPairing'] = () => import('../peer/index.ts');

  async meet(link: Link, name: string, rules: Rules | undefined): Promise<void> {
    await this.#begin(link, name, rules);
  }

  async #begin(
    link: Link,
    name: string,
    rules: Rules | undefined,
    resumed?: OpenMatch,
  ): Promise<Meeting> {
    const device = await lastingHex(this.#shell.settings, DEVICE, 16);
    const browser = await lastingHex(this.#shell.settings, BROWSER, 16);
    this.disconnect();
    const session = new Session(link, this.#store, { device, browser, name }, rules, this.#changed);
    this.session = session;
    if (resumed) {
      session.resume(resumed);
      this.#shownGame = resumed.match.game.header.id;
    }
    setTimeout(() => {
      if (!session.table) session.part('lost');
    }, GREETING_LIMIT_MS);
    return { session, over: this.#run(session) };
  }

  async #run(session: Session): Promise<void> {
    // An update would reload the page and so cut the link. One that another tab takes removes the
    // old version's files, so the last screen is fetched now.
    const linked = new AbortController();
    this.#shell.board.holdBack('update', linked.signal);
    stayAwake(linked.signal);
    void import('../ui/result/result-screen.ts');
    try {
      await session.run();
    } finally {
      session.part('lost');
      linked.abort();
    }
  }

  disconnect(): void {
    this.session?.close();
    this.session = this.#shownGame = undefined;
    this.#changed();
  }

  /** The session's own game, if that is the one asked for. */
  playOf(id: string): Play | undefined {
    const table = id === this.#shownGame ? this.session?.table : undefined;
    return table && new FriendPlay(table, this.session, this);
  }

  /** A stored game. One that went through the server links up again by itself. */
  async playStored(table: OpenMatch): Promise<Play> {
    if (!this.session || this.session.closeReason) await this.lobby.resume(table);
    return this.playOf(table.match.game.header.id) ?? new FriendPlay(table, undefined, this);
  }

  /** The link outlasts a visit to another screen, unless there is no game left to come back to. */
  onScreen(id: string, signal: AbortSignal): void {
    const setAway = (away: boolean): void => {
      const game = id === this.#shownGame ? this.session?.table?.match.game : undefined;
      if (!game) return;
      this.#away = away;
      if (away && outcomeOf(game) && !game.endings.includes(null)) this.session?.part('left');
      this.#remind();
    };
    setAway(false);
    this.lobby.stay(signal);
    signal.addEventListener('abort', () => {
      setAway(true);
    });
  }

  forget(id: string): void {
    if (id === this.#shownGame) this.disconnect();
  }

  readonly #changed = (): void => {
    const id = this.session?.table?.match.game.header.id;
    const { router } = this.#shell;
    if (id && id !== this.#shownGame) {
      this.#shownGame = id;
      this.#away = false;
      router.show({ screen: 'game', id });
    }
    this.#remind();
    this.lobby.attend();
    this.dispatchEvent(new Event('change'));
  };

  /** A friend must not be left waiting for a player who does not know it. */
  #remind(): void {
    const { board, router } = this.#shell;
    const { table, connected } = this.session ?? {};
    if (!table || !connected || !this.#away) {
      board.withdraw('friend');
      return;
    }
    const { game } = table.match;
    const run = (): void => {
      router.show({ screen: 'game', id: game.header.id });
    };
    board.post('friend', {
      text: awayFromGame(game, table.seat.side),
      action: { label: 'Return', run },
    });
  }
}
