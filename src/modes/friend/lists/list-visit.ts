import { signal } from '@preact/signals-core';
import { watch } from '../../../lib/watch.ts';
import type { MemberInfo } from '../../../lobby/messages.ts';
import { memberIdOf } from '../../../lobby/roster.ts';
import { friendIn } from '../../../match/players.ts';
import type { Summary } from '../../../match/store.ts';
import { incompleteGames } from '../../../match/summary.ts';
import { FriendBook } from '../friend-book.ts';
import { findRelayedGame } from '../relayed-games.ts';
import type { FriendServices, Sessions } from '../sessions.ts';
import type { ServerList } from './server-list.ts';

/** A game that can go on with a member of the list. */
export interface GameWithMember {
  readonly id: string;
  /** Whether the member has it open, and is waiting for the player. */
  readonly waiting: boolean;
}

/**
 * One stay on the server's list, for as long as the friend screen is open. It knows which members the
 * player has games with, and settles old games with each of them once.
 */
export class ListVisit {
  readonly #services: FriendServices;
  readonly #server: ServerList;
  readonly #book: FriendBook;
  readonly #incomplete = signal<readonly Summary[]>([]);
  /** The members that the player has approached because of an old game. */
  readonly #approached = new Set<string>();
  /** The members that the player has been in touch with since they last joined the list. */
  readonly #answered = new Set<string>();

  constructor(
    services: FriendServices,
    server: ServerList,
    sessions: Sessions,
    until: AbortSignal,
  ) {
    this.#services = services;
    this.#server = server;
    this.#book = new FriendBook(services.settings);
    const load = async (): Promise<void> => {
      this.#incomplete.value = await incompleteGames(services.store);
    };
    watch(
      () => services.store.revision,
      () => void load(),
      until,
    );
    watch(
      () => server.client?.state.members,
      (members) => {
        for (const id of this.#answered) if (!members?.has(id)) this.#answered.delete(id);
      },
      until,
    );
    watch(
      () => (sessions.running ? undefined : this.#nextToSettleWith),
      (member) => {
        if (!member) return;
        this.#approached.add(member.id);
        this.#answered.add(member.id);
        void server.settleWith(member.id);
      },
      until,
    );
  }

  /** Reactive. */
  gameWith({ id: member, waitingFor }: MemberInfo): GameWithMember | undefined {
    const games = this.#incomplete.value.flatMap(({ id, over }) => {
      const relayed = findRelayedGame(this.#services.settings, id);
      if (relayed?.partner !== member || over || this.#book.isDeletedByFriend(id)) return [];
      // A game from a backup is played under the id that it had on the other device.
      const playedAs = relayed.token ? memberIdOf(relayed.token) : this.#server.client?.state.id;
      return { id, waiting: waitingFor === playedAs };
    });
    return games.find(({ waiting }) => waiting) ?? games[0];
  }

  /** The ids on the list of friends who owe the player something on an old game, or are owed. */
  get #membersWithDebts(): (string | undefined)[] {
    const book = this.#book;
    const unverified = this.#incomplete.value.flatMap(({ id, over, players }) =>
      over && !book.isDeletedByFriend(id) ? (friendIn(players)?.device ?? []) : [],
    );
    return [...unverified, ...book.devicesToTell].map((device) => book.entryOf(device).member);
  }

  get #nextToSettleWith(): MemberInfo | undefined {
    const { client, status } = this.#server;
    if (status !== 'free' || !client?.connected) return undefined;
    const { id: ownId, version, members, incoming, outgoing } = client.state;
    if (version === 1 || incoming || outgoing) return undefined;
    const withDebts = this.#membersWithDebts;
    return [...members.values()].find(({ id, playing, waitingFor }) =>
      waitingFor === ownId
        ? !this.#answered.has(id)
        : !playing && id !== ownId && withDebts.includes(id) && !this.#approached.has(id),
    );
  }
}
