import { signal } from '@preact/signals-core';
import { outcomeOf } from '../../game/game.ts';
import { watch, whileSet } from '../../lib/watch.ts';
import type { LobbyClient } from '../../lobby/lobby-client.ts';
import type { Link } from '../../match/link.ts';
import type { Match } from '../../match/match.ts';
import { withOwnSeat, type OpenMatch } from '../../match/remote/open-games.ts';
import type { Dial } from '../../room/room-socket.ts';
import type { ModeServices } from '../mode-services.ts';
import { HostedList, type LinkDirectly } from './lists/hosted-list.ts';
import { MemberGames } from './lists/member-games.ts';
import { ServerList } from './lists/server-list.ts';
import { Settler } from './lists/settler.ts';
import { Invitations } from './rooms/invitations.ts';
import { KeptRooms } from './rooms/kept-rooms.ts';
import { AS_GUEST, Sessions, type FriendServices } from './sessions.ts';

/** The ways to other devices. */
export interface Network {
  /** Opens a link to the server's list, if the game has one. */
  readonly connectToServer: (() => Link) | undefined;
  /** Opens a link to a room, if the game has a server for those. */
  readonly dial: Dial | undefined;
  readonly linkDirectly: LinkDirectly;
  /** Whether the player has used this tab since any other. Reactive. */
  readonly isLatestTab: () => boolean;
}

/** Who keeps the list that the player is on: the server, this browser (`host`) or another (`guest`). */
export type ListRole = 'server' | 'host' | 'guest';

/**
 * A tab's session, its two kinds of list and its rooms. Screens tell it when they are open. It has no page and no
 * router. All getters are reactive.
 */
export class FriendPlay {
  readonly sessions: Sessions;
  readonly server: ServerList;
  readonly hosted: HostedList;
  /** These two exist only where there is a server. */
  readonly rooms: KeptRooms | undefined;
  readonly invitations: Invitations | undefined;

  readonly #services: FriendServices;
  readonly #memberGames = signal<MemberGames>();
  /** How many screens are open that keep the player on the server's list. */
  readonly #openScreens = signal(0);
  readonly #gamesShown = signal(0);
  /** Aborts when the friend screen closes. */
  #visit = AbortSignal.abort();
  #name = '';

  constructor(services: FriendServices & Pick<ModeServices, 'games'>, network: Network) {
    this.#services = services;
    this.rooms = network.dial && new KeptRooms(services.settings, network.dial);
    this.sessions = new Sessions(services, this.rooms);
    const { isLatestTab } = network;
    const isBusy = (): boolean =>
      this.#gamesShown.value > 0 || this.sessions.session?.connected === true;
    this.invitations =
      this.rooms &&
      new Invitations(services.settings, this.sessions, this.rooms, { isLatestTab, isBusy });
    this.server = new ServerList(services.settings, this.sessions, network.connectToServer);
    this.hosted = new HostedList(services.settings, this.sessions, network.linkDirectly);
    watch(
      () => this.#mustLeaveServer,
      (mustLeave) => {
        if (mustLeave) this.server.leave();
      },
    );
    watch(
      () => this.sessions.room?.hasTwin && !isLatestTab(),
      (isReplaced) => {
        if (!isReplaced) return;
        // The room is left first, so that the friend hears no farewell.
        this.sessions.room?.close();
        this.sessions.session?.end('other-tab');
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

  /** Whether the friend screen, or a game with a friend, is open. */
  get isOnScreen(): boolean {
    return this.#openScreens.value > 0;
  }

  /** Whether the session's game finds the friend again by itself after a reload. */
  get survivesReload(): boolean {
    return (
      this.server.status === 'playing' || this.rooms?.roomOf(this.sessions.session) !== undefined
    );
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
    // A session that has ended, or that is waiting for its opponent on a list or in a room, is given up.
    const { session } = this.sessions;
    if (
      session?.closeReason ??
      ((this.client ?? this.sessions.room) && session?.connected === false)
    )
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

  /** Gives a stored game its seat, and connects it again if that needs no scan. */
  async open(match: Match): Promise<OpenMatch> {
    // A session that has not yet found its game would open a second copy of this one.
    if (!this.sessions.session?.current) this.sessions.disconnect();
    const { session, running } = this.sessions;
    const isInSession = running || this.sessions.sessionOf(match.id);
    const alreadyOpen = isInSession ? session?.openMatch(match.id) : undefined;
    if (alreadyOpen) match.close();
    const open = alreadyOpen ?? withOwnSeat(match);
    if (!isInSession && !this.hosted.open) await this.#resume(open);
    return open;
  }

  /** Says that a game is on the screen until `until` aborts. Its link stays open while it can go on. */
  keepOpenUntil(id: string, until: AbortSignal): void {
    this.stayUntil(until);
    this.#gamesShown.value++;
    until.addEventListener('abort', () => {
      this.#gamesShown.value--;
      const session = this.sessions.sessionOf(id);
      const game = session?.current?.match.game;
      if (!game) return;
      const isWaiting = !session.connected && Boolean(outcomeOf(game) ?? this.sessions.room);
      if (!game.endings.every(Boolean) && !isWaiting) return;
      if (outcomeOf(game)) session.end('left');
      else this.sessions.disconnect();
    });
  }

  /** The server lists a player only on the friend screen, and through the game that follows. */
  get #mustLeaveServer(): boolean {
    const { status } = this.server;
    const isIdle = status === 'free' && !this.isOnScreen;
    return status !== 'off' && (isIdle || this.hosted.role !== 'off');
  }

  async #resume(open: OpenMatch): Promise<void> {
    const { id, game } = open.match;
    const room = this.rooms?.roomFor(open.match);
    if (this.server.hasRelayed(id)) {
      this.hosted.leave();
      await this.server.resume(open);
    } else if (this.rooms && room) {
      const { names, rules } = game.header;
      await this.sessions.begin(
        this.rooms.enter(room),
        names[open.seat.side],
        { ...AS_GUEST, rules },
        open,
      );
    }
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
