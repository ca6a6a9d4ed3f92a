import { batch, signal } from '@preact/signals-core';
import { watch } from '../../lib/watch.ts';
import type { Link } from '../../match/link.ts';
import { MAX_FORMER_DEVICES } from '../../match/remote/messages.ts';
import type { OpenMatch } from '../../match/remote/open-games.ts';
import type { Participant, Purpose } from '../../match/remote/participant.ts';
import { Session } from '../../match/remote/session.ts';
import { LinkWithRoom } from '../../room/link-with-room.ts';
import type { RoomLink } from '../../room/room-link.ts';
import { CLASSIC } from '../../rules/rule-sets.ts';
import type { ModeServices } from '../mode-services.ts';
import { FriendStore } from '../friend-store.ts';
import { ownListIds } from './lists/list-identity.ts';
import {
  BROWSER_ID,
  DEVICE_ID,
  FORMER_DEVICES,
  ID_BYTES,
  persistentId,
} from '../friend-settings.ts';
import { isSupported } from '../supported-rules.ts';
import { roomLinkIn, type KeptRooms } from './rooms/kept-rooms.ts';

export type FriendServices = Pick<ModeServices, 'store' | 'settings' | 'computer'>;

export interface RunningSession {
  readonly session: Session;
  readonly ended: Promise<void>;
}

/** The purpose of a player who has accepted a challenge or an invitation. */
export const AS_GUEST: Purpose = { role: 'guest', wish: { kind: 'play' }, rules: CLASSIC };

/** Keeps the one session in which a tab may play. Its link may be of any kind. */
export class Sessions {
  readonly #services: FriendServices;
  readonly #rooms: KeptRooms | undefined;
  readonly #session = signal<Session>();
  readonly #link = signal<Link>();

  constructor(services: FriendServices, rooms: KeptRooms | undefined) {
    this.#rooms = rooms;
    this.#services = services;
  }

  /** It stays after it has ended, so that its game can say why. Reactive. */
  get session(): Session | undefined {
    return this.#session.value;
  }

  /** Whether there is a session that has not ended. Reactive. */
  get running(): boolean {
    return this.session !== undefined && !this.session.closeReason;
  }

  /** The room that the running session is in, if any. Reactive. */
  get room(): RoomLink | undefined {
    return this.running ? roomLinkIn(this.#link.value) : undefined;
  }

  /** The session, if its current game is this one. */
  sessionOf(id: string): Session | undefined {
    return this.session?.current?.match.id === id ? this.session : undefined;
  }

  /** Starts a session in place of any other. With `resumed` it goes on with a match that is open. */
  async begin(
    link: Link,
    name: string,
    purpose: Purpose,
    resumed?: OpenMatch,
  ): Promise<RunningSession> {
    const participant = await this.#participant(name);
    this.disconnect();
    this.#link.value = link;
    const session = (this.#session.value = new Session(link, participant, purpose, resumed));
    this.#rooms?.keepFrom(session, link);
    return { session, ended: session.run().finally(session.end.bind(session, 'lost')) };
  }

  /** Starts a session on a direct link. If that dies, it goes on in the two friends' room, if they have one. */
  beginDirect(direct: Link, name: string, purpose: Purpose): Promise<RunningSession> {
    const rooms = this.#rooms;
    const enterRoom = (): RoomLink | undefined => {
      const room = rooms?.roomOf(this.session);
      return room && rooms?.enter(room);
    };
    return this.begin(rooms ? new LinkWithRoom(direct, enterRoom) : direct, name, purpose);
  }

  /** Waits in a room until `until` aborts, and starts a session if the friend comes before that. */
  meetIn(link: RoomLink, name: () => string, purpose: Purpose, until: AbortSignal): void {
    let hasBegun = false;
    watch(
      () => link.alive,
      (alive) => {
        if (!alive || hasBegun) return;
        hasBegun = true;
        void this.begin(link, name(), purpose);
      },
      until,
    );
    until.addEventListener('abort', () => {
      if (!hasBegun) link.close();
    });
  }

  /** Exchanges what is owed on old games, and then closes the link. The player sees nothing of it. */
  async settle(link: Link, name: string): Promise<void> {
    const purpose: Purpose = { ...AS_GUEST, wish: { kind: 'settle' } };
    const session = new Session(link, await this.#participant(name), purpose);
    this.#rooms?.keepFrom(session, link);
    await session.run().finally(session.close.bind(session));
    // One of these games may be on the screen.
    this.#services.store.announceChangedGames([...session.statuses.keys()]);
  }

  disconnect(): void {
    batch(() => {
      this.session?.close();
      this.#session.value = undefined;
    });
  }

  async #participant(name: string): Promise<Participant> {
    const { settings, store, computer } = this.#services;
    const device = await persistentId(settings, DEVICE_ID, ID_BYTES);
    const browser = await persistentId(settings, BROWSER_ID, ID_BYTES);
    const formerDevices = (settings.get(FORMER_DEVICES) ?? []).slice(-MAX_FORMER_DEVICES);
    const [listIds, roomKey] = [await ownListIds(settings), await this.#rooms?.publicKey()];
    return {
      self: { device, formerDevices, browser, name, listIds, ...(roomKey && { roomKey }) },
      store,
      memory: new FriendStore(settings),
      canPlay: (rules) => isSupported(computer, rules),
    };
  }
}
