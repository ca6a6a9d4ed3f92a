/** The limits that a hub enforces. See docs/hosting.md. */
export const LIMITS = {
  members: 256,
  /** In bytes over WebSocket, and in UTF-16 code units elsewhere. */
  messageSize: 32_768,
  /** A message costs 1, and 1 more for each 1,024 characters. */
  costPerSecond: 50,
  costInABurst: 400,
  /** The extra cost of a message that makes the hub send an update to every member. */
  broadcastCost: 10,
};

/** A rate limiter. It gains `costPerSecond` tokens a second, and holds at most `costInABurst`. */
export class TokenBucket {
  readonly #share: number;
  #tokens: number;
  #refilledAt: number;

  /** `share` is the part of the limits to allow. Times are in milliseconds. */
  constructor(now: number, share = 1) {
    this.#share = share;
    this.#tokens = share * LIMITS.costInABurst;
    this.#refilledAt = now;
  }

  /** Takes `cost` tokens and returns true, or takes none and returns false if there are too few. */
  spend(cost: number, now: number): boolean {
    const earned = ((now - this.#refilledAt) / 1000) * LIMITS.costPerSecond * this.#share;
    this.#tokens = Math.min(this.#share * LIMITS.costInABurst, this.#tokens + earned);
    this.#refilledAt = now;
    if (cost > this.#tokens) return false;
    this.#tokens -= cost;
    return true;
  }
}

const BROADCAST_TYPES = ['join', 'rename', 'accept', 'wait-for'];

export const costOf = (text: string, type = ''): number =>
  1 + Math.floor(text.length / 1024) + (BROADCAST_TYPES.includes(type) ? LIMITS.broadcastCost : 0);
