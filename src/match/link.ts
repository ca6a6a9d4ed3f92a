/** One unbroken connection: what is sent arrives in order, up to the point where it ends. */
export interface Channel {
  /** Does nothing once the channel has ended. */
  send(text: string): void;
  /** Resolves to nothing once the channel has ended. */
  receive(): Promise<string | undefined>;
}

/** A way to one other device, which outlasts its channels: after an outage there may be a new one. */
export interface Link {
  /** Whether the other device has been heard from in the last few seconds. */
  readonly alive: boolean;
  /** Resolves to nothing once the link is closed for good. */
  nextChannel(): Promise<Channel | undefined>;
  /** Calls back when `alive` changes. */
  watch(watcher: () => void): void;
  /** What has been sent is given a moment to arrive. */
  close(): void;
}
