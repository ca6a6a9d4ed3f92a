/** What a hub puts up with. See docs/hosting.md. */
export const LIMITS = {
  members: 256,
  /** In bytes over WebSocket, and in UTF-16 code units elsewhere. */
  messageSize: 32_768,
  /** A message costs 1, and 1 more for each 1,024 characters. */
  costPerSecond: 50,
  costInABurst: 400,
  /** The extra cost of a message that everyone on the list has to be told about. */
  broadcastCost: 10,
};

/** A token bucket: it fills at a steady rate, up to a burst. */
export class TokenBucket {
  readonly #share: number;
  #left: number;
  #asOf: number;

  /** `share` is the part of the limits to allow. Times are in milliseconds. */
  constructor(now: number, share = 1) {
    this.#share = share;
    this.#left = share * LIMITS.costInABurst;
    this.#asOf = now;
  }

  /** Takes the cost, if there is enough for it. */
  spend(cost: number, now: number): boolean {
    const earned = ((now - this.#asOf) / 1000) * LIMITS.costPerSecond * this.#share;
    this.#left = Math.min(this.#share * LIMITS.costInABurst, this.#left + earned);
    this.#asOf = now;
    if (cost > this.#left) return false;
    this.#left -= cost;
    return true;
  }
}

export const costOf = (text: string, type?: string): number =>
  1 +
  Math.floor(text.length / 1024) +
  (type === 'join' || type === 'rename' || type === 'accept' ? LIMITS.broadcastCost : 0);
