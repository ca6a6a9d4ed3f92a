/** One unbroken connection: what is sent arrives in order, up to the point where it ends. */
export interface Channel {
  /** Does nothing once the channel has ended. */
  send(text: string): void;
  /** Resolves to `undefined` once the channel has ended. */
  receive(): Promise<string | undefined>;
}

/**
 * A connection to one other device that survives outages: when a channel ends, another may open.
 */
export interface Link {
  /** Whether anything has arrived from the other device in the last few seconds. Reactive. */
  readonly alive: boolean;
  /** Resolves to `undefined` once the link is closed. */
  nextChannel(): Promise<Channel | undefined>;

  /** Messages that have already been sent are given a short time to arrive. */
  close(): void;
}
