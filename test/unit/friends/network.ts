// Links and a server whose messages arrive only when a test delivers them.
import { signal } from '@preact/signals-core';
import { err, ok } from '../../../src/lib/result.ts';
import { HubConnection } from '../../../src/lobby/hub-connection.ts';
import { Hub } from '../../../src/lobby/hub.ts';
import { AsyncQueue } from '../../../src/match/async-queue.ts';
import { Rooms } from '../../../src/server/rooms.ts';

export class Network {
  /** Whether the server has rooms as well as its list. */
  hasRooms = false;
  /** Each holds what is on its way in one direction of one connection, as functions that deliver it. */
  #pipes = new Set();
  #hub = new Hub();
  #rooms = new Rooms();
  #sockets = new Set();
  #directLinks = new Set();
  /** By code, the owners who have sent one, and the ends of the links that await them. */
  #codes = [];

  /** Delivers the next message of a pipe that `random` picks. Returns whether there was one. */
  deliverOne(random) {
    const busy = [...this.#pipes].filter((pipe) => pipe.length);
    busy[Math.floor(random() * busy.length)]?.shift()();
    return busy.length > 0;
  }

  connectToServer(owner) {
    return this.#socketLink(owner, (send) => {
      const connection = new HubConnection(this.#hub, { send, close: () => {} });
      return { receive: (text) => connection.receive(text), closed: () => connection.leaveHub() };
    });
  }

  dialRoom(owner, id) {
    return this.#socketLink(owner, (send) => {
      let handler;
      this.#rooms.accept(
        { send, listen: (given) => (handler = given), close: () => {} },
        id,
        owner.name,
      );
      return handler;
    });
  }

  /** What `SocketLink` does: it connects again whenever a connection ends. `accept` is the server's end. */
  #socketLink(owner, accept) {
    const [channels, alive, dialling] = [new AsyncQueue(), signal(false), this.#pipe()];
    const socket = { owner, hangUp: () => {} };
    const dial = () => {
      const [up, down, inbox] = [this.#pipe(), this.#pipe(), new AsyncQueue()];
      const connection = accept((text) => down.push(() => inbox.put(text)));
      socket.hangUp = (lastMessagesArrive) => {
        socket.hangUp = () => {};
        this.#pipes.delete(down);
        if (!lastMessagesArrive) up.length = 0;
        up.push(() => (connection.closed(), this.#pipes.delete(up)));
        inbox.close();
        alive.value = false;
      };
      const send = (text) => up.push(() => connection.receive(text));
      channels.put({ send, receive: () => inbox.take() });
      alive.value = true;
    };
    socket.redial = () => {
      socket.hangUp(false);
      dialling.splice(0, 1, dial);
    };
    socket.close = (lastMessagesArrive) => {
      socket.hangUp(lastMessagesArrive);
      this.#sockets.delete(socket);
      this.#pipes.delete(dialling);
      channels.close();
    };
    this.#sockets.add(socket);
    socket.redial();
    return {
      get alive() {
        return alive.value;
      },
      nextChannel: () => channels.take(),
      redial: () => socket.redial(),
      close: () => socket.close(true),
    };
  }

  /** The two ends of a direct link. */
  linkDirectly(...owners) {
    const channels = owners.map(() => new AsyncQueue());
    const link = { owners, pipes: [], inboxes: [] };
    const dropChannel = () => {
      for (const pipe of link.pipes) this.#pipes.delete(pipe);
      for (const inbox of link.inboxes) inbox.close();
    };
    const closeEnd = (end) => {
      channels[end].close();
      link.inboxes[end].close();
    };
    link.redial = () => {
      dropChannel();
      const pipes = (link.pipes = owners.map(() => this.#pipe()));
      const inboxes = (link.inboxes = owners.map(() => new AsyncQueue()));
      channels.forEach((queue, end) =>
        queue.put({
          send: (text) => pipes[end].push(() => inboxes[1 - end].put(text)),
          receive: () => inboxes[end].take(),
        }),
      );
    };
    link.close = () => {
      dropChannel();
      for (const queue of channels) queue.close();
      this.#directLinks.delete(link);
    };
    this.#directLinks.add(link);
    link.redial();
    return owners.map((_, end) => ({
      alive: true,
      nextChannel: () => channels[end].take(),
      close() {
        closeEnd(end);
        this.close = () => {};
        link.redial = link.close;
        link.pipes[end].push(() => closeEnd(1 - end));
      },
    }));
  }

  /** What `linkDirectly` in the app does: it opens a direct link by exchanging codes over a relay. */
  async linkThrough(owner, relay) {
    const channel = await relay.nextChannel();
    const ours = { owner };
    channel?.send(String(this.#codes.push(ours) - 1));
    const theirs = this.#codes[await channel?.receive()];
    if (!theirs) return err('unreachable');
    if (!ours.end) [ours.end, theirs.end] = this.linkDirectly(owner, theirs.owner);
    return ok(ours.end);
  }

  /** Loses what is on its way to or from a device. Its links then recover. */
  interrupt(owner) {
    for (const connection of this.#connectionsOf(owner)) connection.redial();
  }

  /** Ends a device's links without a word, as closing its page may. */
  unplug(owner) {
    for (const connection of this.#connectionsOf(owner)) connection.close(false);
  }

  restartServer() {
    [this.#hub, this.#rooms] = [new Hub(), new Rooms()];
    for (const socket of this.#sockets) socket.redial();
  }

  #connectionsOf(owner) {
    return [...this.#sockets, ...this.#directLinks].filter(
      (connection) => connection.owner === owner || connection.owners?.includes(owner),
    );
  }

  #pipe() {
    const pipe = [];
    this.#pipes.add(pipe);
    return pipe;
  }
}
