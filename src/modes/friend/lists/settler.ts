import { signal } from '@preact/signals-core';
import { watch } from '../../../lib/watch.ts';
import type { LobbyClient } from '../../../lobby/lobby-client.ts';
import type { MemberInfo } from '../../../lobby/messages.ts';

/** An old game on which a friend owes the player something, or is owed. */
export interface Debt {
  readonly game: string;
  /** The friend's ids on lists of players. */
  readonly listIds: readonly string[];
}

/** What a `Settler` needs to know and do. The functions that only read are reactive. */
export interface SettlerHost {
  /** Whether the player is in no game on the list, and is not about to be. */
  readonly isFree: () => boolean;
  readonly debts: () => readonly Debt[];
  readonly settleWith: (member: string) => Promise<void>;
}

/**
 * Decides with whom to settle old games, during one membership of a list. A friend is approached once
 * for each debt, and a member who waits for the player is answered once for each wait.
 */
export class Settler {
  readonly #client: LobbyClient;
  readonly #host: SettlerHost;
  readonly #partner = signal<string>();
  /** The games because of which a friend has been approached. */
  readonly #raised = new Set<string>();
  /** The members who have been answered, and have not been free since. */
  readonly #answered = new Set<string>();

  constructor(client: LobbyClient, host: SettlerHost) {
    this.#client = client;
    this.#host = host;
  }

  runUntil(until: AbortSignal): void {
    watch(() => this.#client.state.members, this.#noteMembers.bind(this), until);
    watch(
      () => this.#next,
      (member) => {
        if (member) void this.#settleWith(member);
      },
      until,
    );
  }

  get #next(): MemberInfo | undefined {
    const { id: ownId, version, members, incoming, outgoing } = this.#client.state;
    if (!this.#client.connected || version === 1 || incoming || outgoing) return undefined;
    if (this.#partner.value || !this.#host.isFree()) return undefined;
    const debts = this.#host.debts().filter(({ game }) => !this.#raised.has(game));
    return [...members.values()].find(({ id, playing, waitingFor }) => {
      const hasDebt = debts.some(({ listIds }) => listIds.includes(id));
      if (waitingFor === ownId) return hasDebt || !this.#answered.has(id);
      return hasDebt && !playing && id !== ownId;
    });
  }

  #noteMembers(members: ReadonlyMap<string, MemberInfo>): void {
    for (const id of this.#answered) if (!members.get(id)?.playing) this.#answered.delete(id);
    const partner = members.get(this.#partner.value ?? '');
    if (partner?.playing) this.#answered.add(partner.id);
  }

  async #settleWith({ id, playing }: MemberInfo): Promise<void> {
    for (const { game, listIds } of this.#host.debts())
      if (listIds.includes(id)) this.#raised.add(game);
    if (playing) this.#answered.add(id);
    this.#partner.value = id;
    await this.#host.settleWith(id);
    this.#partner.value = undefined;
  }
}
