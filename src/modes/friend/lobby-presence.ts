import { batch, computed, signal } from '@preact/signals-core';
import { watch } from '../../lib/watch.ts';
import { HostedLobby } from '../../lobby/hosted-lobby.ts';
import { LobbyClient } from '../../lobby/lobby-client.ts';
import { parseMessage } from '../../lobby/messages.ts';
import type { Relay } from '../../lobby/relay.ts';
import type { Link } from '../../match/link.ts';
import { isSupported } from '../../match/remote/rematch.ts';
import type { OpenMatch, Session } from '../../match/remote/session.ts';
import { randomHex } from '../../match/secure-random.ts';
import { linkDirectly } from '../../peer/direct-link.ts';
import { lobbyAddress, SocketLink } from '../../peer/socket-link.ts';
import type { Rules } from '../../rules/rules.ts';
import { RulesSchema } from '../../rules/schema.ts';
import type { Notice } from '../../ui/services.ts';
import type { ModeServices } from '../mode-services.ts';
import { protectLink } from './protect-link.ts';
import { findRelayedGame, relayedGamesByPartner, setRelayedGame } from './relayed-games.ts';
import { LOBBY_TOKEN, persistentId, TOKEN_BYTES } from './settings.ts';

export interface RunningSession {
  readonly session: Session;
  readonly ended: Promise<void>;
}

type BeginSession = (
  link: Link,
  name: string,
  rules: Rules | undefined,
  resumed?: OpenMatch,
) => Promise<RunningSession>;

/** Where the lobby's hub runs: in the server, in this browser (`host`) or in another (`guest`). */
export type LobbyRole = 'server' | 'host' | 'guest';

interface JoinedLobby {
  readonly role: LobbyRole;
  readonly client: LobbyClient;
  readonly hosted?: HostedLobby | undefined;
}

/** The opponent whom the lobby has matched the player with. */
interface LobbyOpponent {
  readonly relay: Relay;
  readonly weInvite: boolean;
  readonly session?: Session;
}

/**
 * Keeps the one lobby that a tab may be in, and begins a session when a challenge is accepted. All
 * getters are reactive.
 */
export class LobbyPresence {
  readonly #services: ModeServices;
  readonly #beginSession: BeginSession;
  readonly #joined = signal<JoinedLobby>();
  readonly #opponent = signal<LobbyOpponent>();
  readonly #directLink = signal<'connecting' | 'failed'>();
  readonly #unfinished = signal<ReadonlyMap<string, string>>(new Map());
  /** How many screens are open that keep the player in the server's lobby. */
  readonly #openScreens = signal(0);
  readonly #incomingTerms = computed(() => this.client?.state.incoming?.terms);
  readonly #incomingRules = computed(() => rulesIn(this.#incomingTerms.value));
  /** The player's name, while the friend screen is open. */
  #visitorName: string | undefined;

  constructor(services: ModeServices, beginSession: BeginSession) {
    this.#services = services;
    this.#beginSession = beginSession;
    watch(
      () => this.#isIdleOnServer,
      (idle) => {
        if (idle) this.#leave();
      },
    );
    watch(
      () => this.#challengeNotice,
      (notice) => {
        services.notices.set('lobby', notice);
      },
    );
    watch(
      () => (this.relaying ? this.#opponent.value?.session?.current?.match.id : undefined),
      this.#rememberRelayedGame.bind(this),
    );
    // A hosted lobby cannot be found again after a reload, so its other members are told at once.
    addEventListener('pagehide', ({ persisted }) => {
      if (!persisted && this.role !== 'server') this.#leave();
    });
  }

  get client(): LobbyClient | undefined {
    return this.#joined.value?.client;
  }

  get role(): LobbyRole {
    return this.#joined.value?.role ?? 'server';
  }

  /** In a hosted lobby, the state of the direct link to an opponent, until it opens. */
  get directLink(): 'connecting' | 'failed' | undefined {
    return this.#directLink.value;
  }

  /** By member's id, the id of the unfinished game with them that went through the server. */
  get unfinished(): ReadonlyMap<string, string> {
    return this.#unfinished.value;
  }

  /** The rules of the incoming challenge, if this version can play them. */
  get incomingRules(): Rules | undefined {
    return this.#incomingRules.value;
  }

  /** Whether the session's link goes through the server, and so will be back after a reload. */
  get relaying(): boolean {
    return this.role === 'server' && this.#opponent.value?.relay.over === false;
  }

  /** Says that the friend screen is open, and joins the server's lobby unless in another. */
  visitUntil(name: string, until: AbortSignal): void {
    this.#visitorName = name;
    this.client?.rename(name);
    until.addEventListener('abort', () => (this.#visitorName = this.#directLink.value = undefined));
    this.stayUntil(until);
    if (!this.client || (this.client.state.ended && this.role === 'server')) this.returnToServer();
    void this.#findUnfinished();
  }

  /** Keeps a player who is in the server's lobby there until `until` aborts. */
  stayUntil(until: AbortSignal): void {
    this.#openScreens.value++;
    until.addEventListener('abort', () => this.#openScreens.value--);
  }

  rename(name: string): void {
    this.#visitorName &&= name;
    this.client?.rename(name);
  }

  /** Opens a lobby in this browser, unless it has one. */
  host(name: string): void {
    if (this.#joined.value?.hosted) return;
    const hosted = new HostedLobby();
    this.#join('host', hosted.hostLink(), randomHex(TOKEN_BYTES), name, hosted);
  }

  /** Takes a link that pairing has opened: a host's to a guest, or a guest's to the host. */
  addLink(link: Link, name: string): void {
    const hosted = this.#joined.value?.hosted;
    if (hosted) void hosted.serveGuest(link);
    // The host sees the token, so it is not the one that is used with the server.
    else this.#join('guest', link, randomHex(TOKEN_BYTES), name);
  }

  /** Leaves the present lobby. If the friend screen is open and there is a server, joins its lobby. */
  returnToServer(): void {
    this.#leave();
    void this.#joinServer();
  }

  /** Connects a match again if it was played through the server. Resolves once it has a session. */
  async resume(open: OpenMatch): Promise<void> {
    const { settings } = this.#services;
    const { names, rules } = open.match.game.header;
    const known = findRelayedGame(settings, open.match.id);
    const address = lobbyAddress();
    if (!known || !address || (this.role !== 'server' && !this.client?.state.ended)) return;
    const token = await persistentId(settings, LOBBY_TOKEN, TOKEN_BYTES);
    // In one batch, or the player would count as idle between joining and having an opponent.
    await batch(() => {
      const name = this.#visitorName ?? names[open.seat.side];
      const relay = this.#join('server', new SocketLink(address), token, name).relayTo(
        known.partner,
      );
      return this.#play(relay, relay, known.inviter ? rules : undefined, open);
    });
  }

  /** The server lists a player only on the friend screen, and through the game that follows. */
  get #isIdleOnServer(): boolean {
    // The route changes before its screen opens, so a player on the way there stays listed.
    const onFriendScreen = this.#services.navigation.route.screen === 'friend';
    const busy = onFriendScreen || this.#openScreens.value > 0 || this.#opponent.value;
    return this.#joined.value?.role === 'server' && !busy;
  }

  /** A notice of an incoming challenge, except on the friend screen, which shows it itself. */
  get #challengeNotice(): Notice | undefined {
    const { navigation } = this.#services;
    const { members, incoming } = this.client?.state ?? {};
    const challenger = incoming && members?.get(incoming.from);
    if (!challenger || navigation.route.screen === 'friend') return undefined;
    return {
      message: { key: 'notice.challenged', values: { name: challenger.name } },
      action: {
        label: 'notice.answer',
        run: navigation.show.bind(navigation, { screen: 'friend' }),
      },
    };
  }

  async #findUnfinished(): Promise<void> {
    const { settings, store } = this.#services;
    this.#unfinished.value = relayedGamesByPartner(settings, await store.listUnfinished());
  }

  async #joinServer(): Promise<void> {
    const address = lobbyAddress();
    if (!address || !this.#visitorName) return;
    const token = await persistentId(this.#services.settings, LOBBY_TOKEN, TOKEN_BYTES);
    // Meanwhile the player may have joined another lobby, or left the screen.
    if (!this.client && this.#visitorName)
      this.#join('server', new SocketLink(address), token, this.#visitorName);
  }

  #join(
    role: LobbyRole,
    link: Link,
    token: string,
    name: string,
    hosted?: HostedLobby,
  ): LobbyClient {
    this.#leave();
    const client = new LobbyClient(link, token, name);
    const ending = new AbortController();
    if (role !== 'server') protectLink(this.#services.notices, ending.signal);
    watch(
      () => client.state.accepted,
      (accepted) => {
        if (accepted) void this.#connect(accepted.relay, rulesIn(accepted.terms ?? undefined));
      },
    );
    watch(
      () => client.state.ended,
      (reason) => {
        if (reason) ending.abort();
        if (reason === 'replaced') this.#opponent.value?.session?.end('other-tab');
      },
    );
    this.#joined.value = { role, client, hosted };
    return client;
  }

  #leave(): void {
    const joined = this.#joined.value;
    batch(() => {
      this.#joined.value = this.#directLink.value = undefined;
      joined?.hosted?.close();
      joined?.client.leave();
    });
  }

  /** The server relays the game itself. A hosted lobby relays only the codes for a direct link. */
  async #connect(relay: Relay, rules: Rules | undefined): Promise<void> {
    if (this.role === 'server') return this.#play(relay, relay, rules);
    this.#directLink.value = 'connecting';
    const link = await linkDirectly(relay, rules !== undefined);
    this.#directLink.value = link.ok ? undefined : 'failed';
    if (link.ok) return this.#play(relay, link.value, rules);
    relay.close();
  }

  async #play(
    relay: Relay,
    link: Link,
    rules: Rules | undefined,
    resumed?: OpenMatch,
  ): Promise<void> {
    const weInvite = rules !== undefined;
    this.#opponent.value = { relay, weInvite };
    const isCurrent = (): boolean => this.#opponent.value?.relay === relay;
    const { session, ended } = await this.#beginSession(
      link,
      this.client?.name ?? '',
      rules,
      resumed,
    );
    if (isCurrent()) this.#opponent.value = { relay, weInvite, session };
    void ended.then(() => {
      relay.close();
      if (isCurrent()) this.#opponent.value = undefined;
      if (link === relay && session.current?.match.game.endings.every(Boolean))
        void setRelayedGame(this.#services.settings, relay.partner);
    });
  }

  #rememberRelayedGame(game: string | undefined): void {
    const opponent = this.#opponent.value;
    if (!game || !opponent) return;
    const { relay, weInvite } = opponent;
    void setRelayedGame(this.#services.settings, relay.partner, { game, inviter: weInvite });
  }
}

/** The rules in a challenge's terms, if this version can play them. */
function rulesIn(terms: string | undefined): Rules | undefined {
  const rules = terms ? parseMessage(RulesSchema, terms).value : undefined;
  return rules && isSupported(rules) ? rules : undefined;
}
