import { signal } from '@preact/signals-core';
import { watch } from '../../../lib/watch.ts';
import type { MemberInfo } from '../../../lobby/messages.ts';
import { memberIdOf } from '../../../lobby/roster.ts';
import { friendIn } from '../../../match/players.ts';
import type { Summary } from '../../../match/store.ts';
import { incompleteGames } from '../../../match/summary.ts';
import { FriendStore } from '../../friend-store.ts';
import { findRelayedGame } from '../relayed-games.ts';
import type { FriendServices, Sessions } from '../sessions.ts';
import type { ServerList } from './server-list.ts';
import type { Debt } from './settler.ts';

/** A game that can go on with a member of the list. */
export interface GameWithMember {
  readonly id: string;
  /** Whether the member has it open, and is waiting for the player. */
  readonly waiting: boolean;
}

/** The incomplete games with the members of a list, for as long as the player is on it. */
export class MemberGames {
  readonly #services: FriendServices;
  readonly #server: ServerList;
  readonly #friendStore: FriendStore;
  readonly #incomplete = signal<readonly Summary[]>([]);

  constructor(
    services: FriendServices,
    server: ServerList,
    sessions: Sessions,
    until: AbortSignal,
  ) {
    this.#services = services;
    this.#server = server;
    this.#friendStore = new FriendStore(services.settings);
    const load = async (): Promise<void> => {
      this.#incomplete.value = await incompleteGames(services.store);
    };
    // They are not read again for each shot of a game with a friend.
    watch(
      () => sessions.running || services.store.revision,
      () => void load(),
      until,
    );
  }

  /** Reactive. */
  gameWith({ id: member, waitingFor }: MemberInfo): GameWithMember | undefined {
    const games = this.#incomplete.value.flatMap(({ id, over }) => {
      const relayed = findRelayedGame(this.#services.settings, id);
      if (relayed?.partner !== member || over || this.#friendStore.isDeletedByFriend(id)) return [];
      // A game from a backup is played under the id that it had on the other device.
      const playedAs = relayed.token ? memberIdOf(relayed.token) : this.#server.client?.state.id;
      return { id, waiting: waitingFor === playedAs };
    });
    return games.find(({ waiting }) => waiting) ?? games[0];
  }

  /** Reactive. */
  get debts(): Debt[] {
    const friendStore = this.#friendStore;
    const unverified = this.#incomplete.value.flatMap(({ id, over, players }) => {
      const device = friendIn(players)?.device;
      return device && over && !friendStore.isDeletedByFriend(id) ? { game: id, device } : [];
    });
    return [...unverified, ...friendStore.untoldDeletions].map(({ game, device }) => ({
      game,
      listIds: friendStore.entryOf(device).listIds ?? [],
    }));
  }
}
