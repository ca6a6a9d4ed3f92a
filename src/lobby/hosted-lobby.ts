import { watch } from '../lib/watch.ts';
import { AsyncQueue } from '../match/async-queue.ts';
import type { Channel, Link } from '../match/link.ts';
import { HubConnection } from './hub-connection.ts';
import { Hub } from './hub.ts';

/** A hub in a player's own browser, with a link to each guest. */
export class HostedLobby {
  readonly #hub = new Hub();
  readonly #connections = new Map<Link, HubConnection | undefined>();

  /** A link to the hub for the host, who is a member like any other. */
  hostLink(): Link {
    const [channels, messages] = [new AsyncQueue<Channel>(), new AsyncQueue<string>()];
    const close = (): void => {
      messages.close();
      channels.close();
    };
    const connection = new HubConnection(this.#hub, { send: messages.put.bind(messages), close });
    channels.put({ send: connection.receive.bind(connection), receive: () => messages.take() });
    return { alive: true, nextChannel: () => channels.take(), close };
  }

  /**
   * Serves a guest until its link closes. While the link is not alive the guest is off the list.
   * When it is alive again, the hub sends a new `hello` and the guest joins again.
   */
  async serveGuest(link: Link): Promise<void> {
    this.#connections.set(link, undefined);
    for (let channel; (channel = await link.nextChannel());) {
      const transport = { send: channel.send.bind(channel), close: link.close.bind(link) };
      const channelEnded = new AbortController();
      watch(
        () => link.alive,
        (alive) => {
          this.#connections.get(link)?.leaveHub();
          this.#connections.set(link, alive ? new HubConnection(this.#hub, transport) : undefined);
        },
        channelEnded.signal,
      );
      for (let text; (text = await channel.receive()) !== undefined;)
        this.#connections.get(link)?.receive(text);
      channelEnded.abort();
    }
    this.#connections.get(link)?.leaveHub();
    this.#connections.delete(link);
  }

  close(): void {
    for (const [link, connection] of this.#connections) {
      connection?.drop('closed');
      link.close();
    }
  }
}
