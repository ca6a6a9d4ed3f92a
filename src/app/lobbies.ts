import { HostedLobby } from '../lobby/hosted-lobby.ts';
import { LobbyClient } from '../lobby/lobby-client.ts';
import { parseMessage } from '../lobby/messages.ts';
import type { Relay } from '../lobby/relay.ts';
import { randomHex } from '../match/secure-random.ts';
import type { Link } from '../match/link.ts';
import { isSupported } from '../match/remote/rematch.ts';
import type { Session, OpenMatch } from '../match/remote/session.ts';
import type { Summary } from '../match/store.ts';
import { lobbyAddress, SocketLink } from '../peer/socket-link.ts';
import type { Rules } from '../rules/rules.ts';
import { RulesSchema } from '../rules/schema.ts';
import type { Lobby } from '../ui/services.ts';
import { isolated } from '../ui/wording/words.ts';
import { lastingHex, LOBBY_TOKEN } from './identities.ts';
import { RelayedGames } from './relayed-games.ts';
import type { Shell } from './shell.ts';
import { stayAwake } from './wake-lock.ts';

export interface Meeting {
  readonly session: Session;
  readonly over: Promise<void>;
}

/** Whoever plays the games that a lobby arranges. */
interface Players {
  begin(link: Link, name: string, rules: Rules | undefined, resumed?: OpenMatch): Promise<Meeting>;
  listUnfinished(): Promise<readonly Summary[]>;
  changed(): void;
}

interface Seat {
  readonly relay: Relay;
  readonly inviter: boolean;
  session?: Session;
}

/** Keeps the one lobby that this tab may be in: the server's, or a gathering of browsers. */
export class Lobbies implements Lobby {
  membership: LobbyClient | undefined;
  place: Lobby['place'] = 'server';
  introduction: Lobby['introduction'];
  unfinished: Lobby['unfinished'] = new Map();

  readonly #shell: Shell;
  readonly #players: Players;
  readonly #relayed: RelayedGames;
  #gathering: HostedLobby | undefined;
  #staying: AbortController | undefined;
  /** The name on the list's screen, while that is open. */
  #visitor: string | undefined;
  /** How many screens that keep the player on the server's list are open. */
  #stays = 0;
  #seat: Seat | undefined;
  #read: { terms: string; rules: Rules | undefined } | undefined;

  constructor(shell: Shell, players: Players) {
    this.#shell = shell;
    this.#players = players;
    this.#relayed = new RelayedGames(shell.settings);
    // A gathering cannot be found again after a reload, so the others are told at once.
    addEventListener('pagehide', ({ persisted }) => {
      if (!persisted && this.place !== 'server') this.#leave();
    });
  }

  /** Whether the session's link goes through the server, and so will be back after a reload. */
  get relaying(): boolean {
    return this.place === 'server' && this.#seat?.relay.over === false;
  }

  visit(name: string, signal: AbortSignal): void {
    this.#visitor = name;
    this.membership?.rename(name);
    signal.addEventListener('abort', () => (this.#visitor = this.introduction = undefined));
    this.stay(signal);
    if (!this.membership || (this.membership.ended && this.place === 'server')) this.leave();
    void this.#findUnfinished();
  }

  /** Keeps a player who is on the server's list there until the signal aborts. */
  stay(signal: AbortSignal): void {
    this.#stays++;
    signal.addEventListener('abort', () => {
      this.#stays--;
      this.attend();
    });
  }

  rename(name: string): void {
    this.#visitor &&= name;
    this.membership?.rename(name);
  }

  rulesIn(terms: string): Rules | undefined {
    if (this.#read?.terms !== terms) {
      const rules = parseMessage(RulesSchema, terms);
      this.#read = { terms, rules: rules && isSupported(rules) ? rules : undefined };
    }
    return this.#read.rules;
  }

  host(name: string): void {
    if (this.#gathering) return;
    const gathering = new HostedLobby();
    this.#enter('host', gathering.ownLink(), randomHex(32), name);
    this.#gathering = gathering;
  }

  meet(link: Link, name: string): void {
    if (this.#gathering) void this.#gathering.admit(link);
    // A fresh token, since the host sees it.
    else this.#enter('guest', link, randomHex(32), name);
  }

  leave(): void {
    this.#leave();
    if (this.#visitor) void this.#enterServer(this.#visitor);
    this.#players.changed();
  }

  /** Takes up a game that went through the server, if the table holds one. Resolves once it has begun. */
  async resume(table: OpenMatch): Promise<void> {
    const { id, names, rules } = table.match.game.header;
    const known = await this.#relayed.find(id);
    if (!known || (this.place !== 'server' && !this.membership?.ended)) return;
    // The join that follows names this partner, as long as the relay is there before the socket opens.
    const membership = await this.#enterServer(names[table.seat.side], true);
    const relay = membership?.relayTo(known.partner);
    if (relay) await this.#play(relay, relay, known.inviter ? rules : undefined, table);
  }

  /** Follows every change, in the lobby or in the session. */
  attend(): void {
    const { membership } = this;
    const { board, router } = this.#shell;
    if (membership?.ended === 'replaced') this.#seat?.session?.part('other-tab');
    // The route changes first, so a player on the way to the list's screen stays on the list.
    const wanted = this.#stays > 0 || this.#seat !== undefined || router.route.screen === 'friend';
    if (this.place === 'server' && membership && !wanted) this.#leave();
    if (membership?.ended) this.#staying?.abort();
    this.#noteGame();

    const challenger =
      router.route.screen !== 'friend' && membership?.players.get(membership.incoming?.from ?? '');
    const action = { label: 'Answer', run: router.show.bind(router, { screen: 'friend' }) };
    if (challenger)
      board.post('lobby', { text: `${isolated(challenger.name)} challenges you.`, action });
    else board.withdraw('lobby');
  }

  async #findUnfinished(): Promise<void> {
    this.unfinished = await this.#relayed.underWay(await this.#players.listUnfinished());
    this.#players.changed();
  }

  async #enterServer(name: string, resuming = false): Promise<LobbyClient | undefined> {
    const address = lobbyAddress();
    if (!address) return undefined;
    const token = await lastingHex(this.#shell.settings, LOBBY_TOKEN, 32);
    if (!resuming && (this.membership ?? !this.#visitor)) return undefined;
    return this.#enter('server', new SocketLink(address), token, this.#visitor ?? name);
  }

  #enter(place: Lobby['place'], link: Link, token: string, name: string): LobbyClient {
    this.#leave();
    this.place = place;
    if (place !== 'server') {
      // A reload, or a phone that sleeps, would cut the gathering's links.
      this.#staying = new AbortController();
      this.#shell.board.holdBack('update', this.#staying.signal);
      stayAwake(this.#staying.signal);
    }
    return (this.membership = new LobbyClient(link, token, name, {
      changed: () => {
        this.#players.changed();
      },
      seated: (relay, terms) => void this.#sitDown(relay, terms ? this.rulesIn(terms) : undefined),
    }));
  }

  #leave(): void {
    const { membership } = this;
    this.membership = this.introduction = undefined;
    this.#gathering?.close();
    this.#gathering = undefined;
    this.#staying?.abort();
    this.place = 'server';
    membership?.leave();
  }

  async #sitDown(relay: Relay, rules: Rules | undefined): Promise<void> {
    if (this.place === 'server') return this.#play(relay, relay, rules);
    this.introduction = 'under-way';
    const { linkDirectly } = await import('../peer/index.ts');
    const link = await linkDirectly(relay, rules !== undefined);
    this.introduction = link ? undefined : 'failed';
    if (link) return this.#play(relay, link, rules);
    relay.close();
    this.#players.changed();
  }

  async #play(
    relay: Relay,
    link: Link,
    rules: Rules | undefined,
    resumed?: OpenMatch,
  ): Promise<void> {
    const seat: Seat = (this.#seat = { relay, inviter: rules !== undefined });
    const { session, over } = await this.#players.begin(
      link,
      this.membership?.name ?? '',
      rules,
      resumed,
    );
    seat.session = session;
    void over.then(() => {
      relay.close();
      if (this.#seat === seat) this.#seat = undefined;
      if (link === relay && session.table?.match.game.endings.every(Boolean))
        this.#relayed.forget(relay.partner);
      this.#players.changed();
    });
  }

  #noteGame(): void {
    const seat = this.#seat;
    const game = seat?.session?.table?.match.game.header.id;
    if (game && this.relaying)
      this.#relayed.note({ game, partner: seat.relay.partner, inviter: seat.inviter });
  }
}
