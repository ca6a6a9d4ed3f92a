import { batch, signal } from '@preact/signals-core';
import type { Result } from '../../../lib/result.ts';
import { watch } from '../../../lib/watch.ts';
import { HostedLobby } from '../../../lobby/hosted-lobby.ts';
import { LobbyClient } from '../../../lobby/lobby-client.ts';
import type { Relay } from '../../../lobby/relay.ts';
import type { Link } from '../../../match/link.ts';
import type { Purpose } from '../../../match/remote/participant.ts';
import type { Settings } from '../../../ui/services.ts';
import type { Sessions } from '../sessions.ts';
import { purposeAfter } from './challenge-terms.ts';
import { hostedToken } from './list-identity.ts';

/** Opens a direct link to a device, by exchanging codes over another link. */
export type LinkDirectly = (
  through: Link,
  inviter: boolean,
) => Promise<Result<Link, 'unreachable'>>;

type State =
  | { readonly name: 'off' }
  | { readonly name: 'host'; readonly client: LobbyClient; readonly lobby: HostedLobby }
  | { readonly name: 'guest'; readonly client: LobbyClient };

/**
 * A list of players that lives in this browser or in another. Its games are played over direct links,
 * so they outlive it. All getters are reactive.
 */
export class HostedList {
  readonly #settings: Settings;
  readonly #sessions: Sessions;
  readonly #linkDirectly: LinkDirectly;
  readonly #state = signal<State>({ name: 'off' });
  readonly #directLink = signal<'connecting' | 'failed'>();

  constructor(settings: Settings, sessions: Sessions, linkDirectly: LinkDirectly) {
    this.#settings = settings;
    this.#sessions = sessions;
    this.#linkDirectly = linkDirectly;
  }

  get role(): State['name'] {
    return this.#state.value.name;
  }

  get client(): LobbyClient | undefined {
    const state = this.#state.value;
    return state.name === 'off' ? undefined : state.client;
  }

  /** Whether the player is on such a list, and it has not ended. */
  get open(): boolean {
    return this.client !== undefined && !this.client.state.ended;
  }

  get isFree(): boolean {
    const { members, id = '' } = this.client?.state ?? {};
    return members?.get(id)?.playing === false && this.directLink !== 'connecting';
  }

  /** The state of the direct link to an opponent, until it opens. */
  get directLink(): 'connecting' | 'failed' | undefined {
    return this.#directLink.value;
  }

  /** Opens a list in this browser, unless it has one. */
  host(name: string): void {
    if (this.role === 'host') return;
    const lobby = new HostedLobby();
    this.#enter({ name: 'host', lobby, client: this.#join(lobby.hostLink(), name) });
  }

  /** Takes a link that pairing has opened: a host's to a guest, or a guest's to the host. */
  addLink(link: Link, name: string): void {
    const state = this.#state.value;
    if (state.name === 'host') void state.lobby.serveGuest(link);
    else this.#enter({ name: 'guest', client: this.#join(link, name) });
  }

  /** Gets in touch with a member in the background. The host relays that brief exchange. */
  async settleWith(member: string): Promise<void> {
    const { client } = this;
    if (client) await this.#sessions.settle(client.waitFor(member), client.name);
  }

  dismissFailure(): void {
    this.#directLink.value = undefined;
  }

  leave(): void {
    this.#enter({ name: 'off' });
  }

  #enter(next: State): void {
    const before = this.#state.value;
    batch(() => {
      this.#state.value = next;
      this.#directLink.value = undefined;
      if (before.name === 'host') before.lobby.close();
      if (before.name !== 'off') before.client.leave();
    });
  }

  #join(link: Link, name: string): LobbyClient {
    const client = new LobbyClient(link, hostedToken(this.#settings), name);
    watch(
      () => client.state.accepted,
      (accepted) => {
        if (accepted) void this.#play(client, accepted.relay, purposeAfter(accepted.terms));
      },
    );
    return client;
  }

  /** The relay carries only the codes for a direct link. While it is open, both are listed as playing. */
  async #play(client: LobbyClient, relay: Relay, purpose: Purpose): Promise<void> {
    this.#directLink.value = 'connecting';
    const link = await this.#linkDirectly(relay, purpose.role === 'inviter');
    if (this.client === client) this.#directLink.value = link.ok ? undefined : 'failed';
    if (link.ok) await (await this.#sessions.beginDirect(link.value, client.name, purpose)).ended;
    relay.close();
  }
}
