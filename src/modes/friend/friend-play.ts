import { signal } from '@preact/signals-core';
import { outcomeOf } from '../../game/game.ts';
import { watch, whileSet } from '../../lib/watch.ts';
import type { LobbyClient } from '../../lobby/lobby-client.ts';
import type { Link } from '../../match/link.ts';
import type { Match } from '../../match/match.ts';
import { withOwnSeat, type OpenMatch } from '../../match/remote/open-games.ts';
import type { ModeServices } from '../mode-services.ts';
import { HostedList, type LinkDirectly } from './lists/hosted-list.ts';
import { MemberGames } from './lists/member-games.ts';
import { ServerList } from './lists/server-list.ts';
import { Settler } from './lists/settler.ts';
import { Sessions, type FriendServices } from './sessions.ts';

/** The ways to other devices. */
export interface Network {
  /** Opens a link to the server, if the game has one. */
  readonly connectToServer: (() => Link) | undefined;
  readonly linkDirectly: LinkDirectly;
}

/** Who keeps the list that the player is on: the server, this browser (`host`) or another (`guest`). */
export type ListRole = 'server' | 'host' | 'guest';

/**
 * A tab's session and its two kinds of list. Screens tell it when they are open. It has no page and no
 * router. All getters are reactive.
 */
export class FriendPlay {
  readonly sessions: Sessions;
  readonly server: ServerList;
  readonly hosted: HostedList;

  readonly #services: FriendServices;
  readonly #memberGames = signal<MemberGames>();
  /** How many screens are open that keep the player on the server's list. */
  readonly #openScreens = signal(0);
  /** Aborts when the friend screen closes. */
  #visit = AbortSignal.abort();
  #name = '';

  constructor(services: FriendServices & Pick<ModeServices, 'games'>, network: Network) {
    this.#services = services;
    this.sessions = new Sessions(services);
    this.server = new ServerList(services.settings, this.sessions, network.connectToServer);
    this.hosted = new HostedList(services.settings, this.sessions, network.linkDirectly);
    watch(
      () => this.#mustLeaveServer,
      (mustLeave) => {
        if (mustLeave) this.server.leave();
      },
    );
    whileSet(() => this.client, this.#settleOldGames.bind(this));
    watch(
      () => services.games.beingDeleted,
      (id) => {
        if (!id) return;
        const wasCurrent = this.sessions.sessionOf(id);
        this.sessions.session?.dropDeleted(id);
        if (wasCurrent) this.sessions.disconnect();
      },
    );
  }

  get listRole(): ListRole {
    const { role } = this.hosted;
    return role === 'off' ? 'server' : role;
  }

  /** The player's place on whichever list they are on. */
  get client(): LobbyClient | undefined {
    return this.hosted.client ?? this.server.client;
  }

  /** The games with the members of the list that the player joined last. */
  get memberGames(): MemberGames | undefined {
    return this.#memberGames.value;
  }

  /** Says that the friend screen is open, and joins the server's list unless the player is on another. */
  visitUntil(name: string, until: AbortSignal): void {
    // A session that has ended, or that is waiting for its opponent on a list, is given up.
    const { session } = this.sessions;
    if (session?.closeReason ?? (this.client && session?.connected === false))
      this.sessions.disconnect();
    this.#visit = until;
    until.addEventListener('abort', this.hosted.dismissFailure.bind(this.hosted));
    this.stayUntil(until);
    this.rename(name);
    this.#joinServer();
  }

  /** Keeps a player who is on the server's list there until `until` aborts. */
  stayUntil(until: AbortSignal): void {
    this.#openScreens.value++;
    until.addEventListener('abort', () => this.#openScreens.value--);
  }

  rename(name: string): void {
    this.#name = name;
    this.client?.rename(name);
  }

  /** Leaves the present list. If the friend screen is open and there is a server, joins its list. */
  returnToServer(): void {
    this.hosted.leave();
    this.server.leave();
    this.#joinServer();
  }

  /** Gives a stored game its seat, and connects it again if it was played through the server. */
  async open(match: Match): Promise<OpenMatch> {
    // A session that has not yet found its game would open a second copy of this one.
    if (!this.sessions.session?.current) this.sessions.disconnect();
    const { session, running } = this.sessions;
    const isInSession = running || this.sessions.sessionOf(match.id);
    const alreadyOpen = isInSession ? session?.openMatch(match.id) : undefined;
    if (alreadyOpen) match.close();
    const open = alreadyOpen ?? withOwnSeat(match);
    if (!isInSession && !this.hosted.open) {
      if (this.server.hasRelayed(match.id)) this.hosted.leave();
      await this.server.resume(open);
    }
    return open;
  }

  /** Says that a game is on the screen until `until` aborts. Its link stays open while it can go on. */
  showUntil(id: string, until: AbortSignal): void {
    this.stayUntil(until);
    until.addEventListener('abort', () => {
      const session = this.sessions.sessionOf(id);
      const game = session?.current?.match.game;
      if (game && outcomeOf(game) && (game.endings.every(Boolean) || !session.connected))
        session.end('left');
    });
  }

  /** The server lists a player only on the friend screen, and through the game that follows. */
  get #mustLeaveServer(): boolean {
    const { status } = this.server;
    const isIdle = status === 'free' && this.#openScreens.value === 0;
    return status !== 'off' && (isIdle || this.hosted.role !== 'off');
  }

  #settleOldGames(client: LobbyClient, until: AbortSignal): void {
    const list = client === this.hosted.client ? this.hosted : this.server;
    const games = new MemberGames(this.#services, this.server, this.sessions, until);
    this.#memberGames.value = games;
    const host = {
      isFree: () => list.isFree && !this.sessions.running,
      debts: () => games.debts,
      settleWith: list.settleWith.bind(list),
    };
    new Settler(client, host).runUntil(until);
  }

  #joinServer(): void {
    void this.server.join(() =>
      !this.#visit.aborted && this.hosted.role === 'off' ? this.#name : undefined,
    );
  }
}
