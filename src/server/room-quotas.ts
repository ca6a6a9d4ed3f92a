import { LIMITS, TokenBucket } from '../lobby/limits.ts';
import { ROOM_LIMITS } from '../room/protocol.ts';

/** What opening a socket costs its address, in the points that messages cost. */
const DIAL_COST = 10;
/** While the server as a whole is past its rate, each message costs its sender this much more. */
const OVERLOAD_FACTOR = 10;
/** An address is remembered until its bucket would be full again, so that redialling gains nothing. */
const REMEMBER_MS = (1000 * LIMITS.costInABurst) / LIMITS.costPerSecond;

interface Usage {
  readonly rate: TokenBucket;
  /** The id of the room of each of its sockets. */
  readonly rooms: string[];
  readonly expiry: NodeJS.Timeout;
}

/** One socket's share of the limits. */
export interface Quota {
  /** Returns whether the socket, its address and the server can afford `cost`. */
  spend(cost: number): boolean;
  release(): void;
}

/** Counts what each address uses of the rooms, and the rate of all together. */
export class RoomQuotas {
  readonly #usages = new Map<string, Usage>();
  readonly #rate = new TokenBucket(performance.now(), ROOM_LIMITS.inAll.rate);

  /** Charges an address for one more socket in a room, and returns whether it may open it. */
  mayDial(address: string, room: string): boolean {
    const { rate, rooms } = this.#usageOf(address);
    const { perAddress } = ROOM_LIMITS;
    return (
      rate.spend(DIAL_COST, performance.now()) &&
      rooms.length < perAddress.sockets &&
      new Set(rooms).add(room).size <= perAddress.rooms
    );
  }

  take(address: string, room: string): Quota {
    const usage = this.#usageOf(address);
    const ownRate = new TokenBucket(performance.now());
    usage.rooms.push(room);
    return {
      spend: (cost) => {
        const now = performance.now();
        const factor = this.#rate.spend(cost, now) ? 1 : OVERLOAD_FACTOR;
        return ownRate.spend(factor * cost, now) && usage.rate.spend(cost, now);
      },
      release: () => {
        usage.rooms.splice(usage.rooms.indexOf(room), 1);
        usage.expiry.refresh();
      },
    };
  }

  #usageOf(address: string): Usage {
    const forgetIfUnused = (): void => {
      if (usage.rooms.length === 0) this.#usages.delete(address);
    };
    const usage: Usage = this.#usages.get(address) ?? {
      rate: new TokenBucket(performance.now(), ROOM_LIMITS.perAddress.rate),
      rooms: [],
      expiry: setTimeout(forgetIfUnused, REMEMBER_MS).unref(),
    };
    usage.expiry.refresh();
    this.#usages.set(address, usage);
    return usage;
  }
}
