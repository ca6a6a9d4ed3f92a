import type { Channel, Link } from '../match/link.ts';
import { AsyncQueue } from '../match/async-queue.ts';
import { HubConnection } from './hub-connection.ts';
import { Hub } from './hub.ts';

/** A hub in a player's own browser, with a link to each guest. */
export class HostedLobby {
  readonly #hub = new Hub();
  readonly #doors = new Map<Link, HubConnection | undefined>();

  /** The host's own way in. */
  ownLink(): Link {
    const [channels, messages] = [new AsyncQueue<Channel>(), new AsyncQueue<string>()];
    const close = (): void => {
      messages.close();
      channels.close();
    };
    const door = new HubConnection(this.#hub, { send: messages.put.bind(messages), close });
    channels.put({ send: door.hear.bind(door), receive: () => messages.take() });
    return { alive: true, nextChannel: () => channels.take(), watch: () => undefined, close };
  }

  /** A guest whose link goes quiet is taken off the list, and greeted afresh when it is heard again. */
  async admit(link: Link): Promise<void> {
    this.#doors.set(link, undefined);
    for (let channel; (channel = await link.nextChannel());) {
      const port = { send: channel.send.bind(channel), close: link.close.bind(link) };
      const attend = (): void => {
        this.#doors.get(link)?.shut();
        this.#doors.set(link, link.alive ? new HubConnection(this.#hub, port) : undefined);
      };
      link.watch(attend);
      attend();
      for (let text; (text = await channel.receive()) !== undefined;)
        this.#doors.get(link)?.hear(text);
    }
    this.#doors.get(link)?.shut();
    this.#doors.delete(link);
  }

  close(): void {
    for (const [link, door] of this.#doors) {
      door?.drop('closed');
      link.close();
    }
  }
}
