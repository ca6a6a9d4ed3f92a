import { batch, signal } from '@preact/signals-core';
import type { Game } from '../../../game/game.ts';
import { watch } from '../../../lib/watch.ts';
import { LobbyClient } from '../../../lobby/lobby-client.ts';
import type { Relay } from '../../../lobby/relay.ts';
import type { Link } from '../../../match/link.ts';
import type { OpenMatch } from '../../../match/remote/open-games.ts';
import type { Purpose } from '../../../match/remote/participant.ts';
import type { Settings } from '../../../ui/services.ts';
import { findRelayedGame, rememberRelayedGame } from '../relayed-games.ts';
import { AS_GUEST, type Sessions } from '../sessions.ts';
import { purposeAfter } from './challenge-terms.ts';
import { serverToken } from './list-identity.ts';

interface Membership {
  readonly client: LobbyClient;
  readonly token: string;
}

type State =
  | { readonly name: 'off' }
  | ({ readonly name: 'free' } & Membership)
  /** `settling` is a brief link in the background, for what is owed on old games. */
  | ({ readonly name: 'settling' | 'playing'; readonly relay: Relay } & Membership);

const lacksOneEnding = (game: Game | undefined): boolean =>
  game?.endings.filter(Boolean).length === 1;

/** The server's list of players. The server relays its games too. All getters are reactive. */
export class ServerList {
  readonly #settings: Settings;
  readonly #sessions: Sessions;
  readonly #connect: (() => Link) | undefined;
  readonly #state = signal<State>({ name: 'off' });

  /** `connect` opens a link to the server. A static host has none. */
  constructor(settings: Settings, sessions: Sessions, connect: (() => Link) | undefined) {
    this.#settings = settings;
    this.#sessions = sessions;
    this.#connect = connect;
  }

  get status(): State['name'] {
    return this.#state.value.name;
  }

  get client(): LobbyClient | undefined {
    const state = this.#state.value;
    return state.name === 'off' ? undefined : state.client;
  }

  get isFree(): boolean {
    return this.status === 'free';
  }

  /** Where the opponent is, while the server can be reached but they are not in the game. */
  get missingOpponent(): 'away' | 'elsewhere' | undefined {
    const state = this.#state.value;
    if (state.name !== 'playing' || !state.client.connected || state.relay.alive) return undefined;
    return state.client.state.members.has(state.relay.partner) ? 'elsewhere' : 'away';
  }

  /** Whether a game was played through this server. */
  hasRelayed(id: string): boolean {
    return this.#connect !== undefined && findRelayedGame(this.#settings, id) !== undefined;
  }

  /** Joins unless already on the list. `name` is asked last, and gives nothing if the player has left. */
  async join(name: () => string | undefined): Promise<void> {
    if (!this.#connect) return;
    const token = await serverToken(this.#settings);
    const ownName = name();
    if (ownName && (!this.client || this.client.state.ended))
      this.#joinAs(this.#connect(), token, ownName);
  }

  /** Connects a match again if it was played through the server. Resolves once it has a session. */
  async resume(open: OpenMatch): Promise<void> {
    const { id, names, rules } = open.match.game.header;
    const known = findRelayedGame(this.#settings, id);
    const connect = this.#connect;
    if (!known || known.ended || !connect) return;
    const token = known.token ?? (await serverToken(this.#settings));
    const purpose: Purpose = { ...AS_GUEST, role: known.inviter ? 'inviter' : 'guest', rules };
    // In one batch, so that the player does not count as free in between.
    await batch(() => {
      const membership = this.#joinAs(connect(), token, names[open.seat.side]);
      return this.#play(membership, membership.client.relayTo(known.partner), purpose, open);
    });
  }

  /** Gets in touch with a member in the background. It does nothing unless the player is free. */
  async settleWith(member: string): Promise<void> {
    const state = this.#state.value;
    if (state.name !== 'free') return;
    const relay = state.client.waitFor(member);
    this.#state.value = { ...state, name: 'settling', relay };
    await this.#sessions.settle(relay, state.client.name);
    this.#release(relay);
  }

  leave(): void {
    const { client } = this;
    batch(() => {
      this.#state.value = { name: 'off' };
      client?.leave();
    });
  }

  #joinAs(link: Link, token: string, name: string): Membership {
    this.leave();
    const client = new LobbyClient(link, token, name);
    const membership = { client, token };
    watch(
      () => client.state.accepted,
      (accepted) => {
        if (accepted) void this.#play(membership, accepted.relay, purposeAfter(accepted.terms));
      },
    );
    watch(
      () => client.state.ended === 'replaced' && this.client === client,
      (replaced) => {
        if (replaced && this.status === 'playing') this.#sessions.session?.end('other-tab');
      },
    );
    this.#state.value = { name: 'free', ...membership };
    return membership;
  }

  async #play(
    membership: Membership,
    relay: Relay,
    purpose: Purpose,
    resumed?: OpenMatch,
  ): Promise<void> {
    const { client, token } = membership;
    this.#state.value = { name: 'playing', relay, ...membership };
    const { session, ended } = await this.#sessions.begin(relay, client.name, purpose, resumed);
    const route = { partner: relay.partner, inviter: purpose.role === 'inviter', token };
    watch(
      () => (session.connected ? session.current?.match.id : undefined),
      (game) => {
        if (game) void rememberRelayedGame(this.#settings, { game, ...route });
      },
    );
    watch(
      () => !relay.alive && lacksOneEnding(session.current?.match.game),
      (isOwed) => {
        if (isOwed && !relay.over) client.renewWait();
      },
    );
    void ended.then(async () => {
      this.#release(relay);
      const game = session.current?.match.game;
      if (game?.endings.every(Boolean))
        await rememberRelayedGame(this.#settings, { game: game.header.id, ...route, ended: true });
    });
  }

  #release(relay: Relay): void {
    const state = this.#state.value;
    if ('relay' in state && state.relay === relay)
      this.#state.value = { name: 'free', client: state.client, token: state.token };
  }
}
