import { watch } from '../../../lib/watch.ts';
import type { Link } from '../../../match/link.ts';
import type { Match } from '../../../match/match.ts';
import { friendIn } from '../../../match/players.ts';
import type { Session } from '../../../match/remote/session.ts';
import { agreeRoom, publicKeyOf, type PairRoom } from '../../../room/keys.ts';
import { LinkWithRoom } from '../../../room/link-with-room.ts';
import { RoomLink } from '../../../room/room-link.ts';
import type { Dial } from '../../../room/room-socket.ts';
import type { Settings } from '../../../ui/services.ts';
import { FriendStore } from '../../friend-store.ts';
import { persistentId, ROOM_KEY, TOKEN_BYTES } from '../../friend-settings.ts';

/** The room that a link runs through at present, if any. Reactive. */
export const roomLinkIn = (link: Link | undefined): RoomLink | undefined =>
  link instanceof RoomLink ? link : link instanceof LinkWithRoom ? link.room : undefined;

/** The room that this device keeps with each friend. It exists only where there is a server. */
export class KeptRooms {
  readonly dial: Dial;

  readonly #settings: Settings;
  readonly #friendStore: FriendStore;
  #links: readonly RoomLink[] = [];

  constructor(settings: Settings, dial: Dial) {
    this.dial = dial;
    this.#settings = settings;
    this.#friendStore = new FriendStore(settings);
  }

  privateKey(): Promise<string> {
    return persistentId(this.#settings, ROOM_KEY, TOKEN_BYTES);
  }

  async publicKey(): Promise<string> {
    return publicKeyOf(await this.privateKey());
  }

  roomWith(device: string | undefined): PairRoom | undefined {
    return device ? this.#friendStore.entryOf(device).room : undefined;
  }

  /** The room of the friend in a session's game. */
  roomOf(session: Session | undefined): PairRoom | undefined {
    return this.roomWith(session?.current && friendIn(session.current.match.players)?.device);
  }

  /** The room in which a game goes on: one that lacks an ending, or whose result was open before a reload. */
  roomFor({ id, game, players }: Match): PairRoom | undefined {
    const { room, openGame } = this.#friendStore.entryOf(friendIn(players)?.device ?? '');
    return id === openGame || !game.endings.every(Boolean) ? room : undefined;
  }

  isKept({ secret }: PairRoom): boolean {
    return this.#friendStore.entries.some(({ room }) => room?.secret === secret);
  }

  enter(room: PairRoom): RoomLink {
    const link = new RoomLink(this.dial, room);
    this.#links = [...this.#links.filter(({ closed }) => !closed), link];
    return link;
  }

  /** Whether this tab is in a room already, waiting or playing. */
  isIn({ secret }: PairRoom): boolean {
    return this.#links.some(({ room, closed }) => room.secret === secret && !closed);
  }

  /** Two who meet in a room keep that one. Two who meet in another way agree on one by their keys. */
  keepFrom(session: Session, link: Link): void {
    watch(
      () => (session.closeReason ? null : session.current?.match.id),
      (openGame = null) => {
        const friend = session.current && friendIn(session.current.match.players);
        if (friend) void this.#friendStore.update(friend.device, { openGame });
      },
    );
    watch(
      () => session.friend,
      (friend) => {
        if (friend?.roomKey) void this.#keep(friend.device, friend.roomKey, roomLinkIn(link)?.room);
      },
    );
  }

  async #keep(device: string, theirKey: string, present: PairRoom | undefined): Promise<void> {
    const room = present ?? agreeRoom(await this.privateKey(), theirKey);
    if (room) await this.#friendStore.update(device, { room });
  }
}
