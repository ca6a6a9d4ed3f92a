import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { HubConnection } from '../lobby/hub-connection.ts';
import { Hub } from '../lobby/hub.ts';
import { LIMITS } from '../lobby/limits.ts';
import type { DropReason } from '../lobby/messages.ts';
import { isOwnOrigin } from './origin.ts';

const BEAT_MS = 2000;
/** Beats without a pong, or without a join, after which a connection is given up. */
const PATIENT_BEATS = 3;
/** Bytes that may wait for a client to read them. */
const MAX_BACKLOG = 256 * 1024;
/** Beyond the members, there is room for some who are joining again while their old socket lingers. */
const MAX_SOCKETS = LIMITS.members + 32;
/** How long a dropped client has to read the reason. */
const GRACE_MS = 1000;
const POLICY_VIOLATION = 1008;
const GOING_AWAY = 1001;

interface Client {
  readonly door: HubConnection;
  silentBeats: number;
}

/** The hub over WebSocket, at `/lobby`. */
export class LobbySockets {
  /** Where other devices can find the game, if they can. */
  address: string | null = null;

  readonly #secure: boolean;
  readonly #hub = new Hub();
  readonly #clients = new Map<WebSocket, Client>();
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageSize });
  readonly #beating = setInterval(this.#beat.bind(this), BEAT_MS).unref();

  constructor(secure: boolean) {
    this.#secure = secure;
  }

  upgrade(request: IncomingMessage, connection: Duplex, head: Buffer): void {
    const refusal =
      request.url === '/lobby'
        ? isOwnOrigin(request, this.#secure)
          ? ''
          : '403 Forbidden'
        : '404 Not Found';
    if (refusal) {
      connection.on('error', () => undefined);
      connection.end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () =>
        connection.destroy(),
      );
    } else this.#server.handleUpgrade(request, connection, head, this.#admit.bind(this));
  }

  /** Nobody is dropped, so that every page tries again and finds the next server. */
  close(): void {
    clearInterval(this.#beating);
    for (const socket of this.#server.clients)
      this.#hangUp(socket, GOING_AWAY, 'The server is stopping');
  }

  #admit(socket: WebSocket): void {
    const port = {
      send: (text: string): void => {
        if (socket.bufferedAmount <= MAX_BACKLOG) socket.send(text);
        // Not now, since the hub may be halfway through telling everyone something.
        else queueMicrotask(door.drop.bind(door, 'not-reading'));
      },
      close: (reason: DropReason): void => {
        this.#hangUp(socket, POLICY_VIOLATION, reason);
      },
    };
    const door: HubConnection = new HubConnection(this.#hub, port, this.address);
    const client = { door, silentBeats: 0 };
    this.#clients.set(socket, client);

    socket.on('message', (data: Buffer) => {
      door.hear(data.toString());
    });
    socket.on('ping', () => door.charge(1));
    socket.on('pong', () => {
      if (door.charge(1) && door.joined) client.silentBeats = 0;
    });
    // ws has by now refused the frame with its own close code, such as 1009 for one that is too large.
    socket.on('error', (error: NodeJS.ErrnoException) => {
      door.drop(error.code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH' ? 'too-large' : 'malformed');
    });
    socket.on('close', () => {
      this.#clients.delete(socket);
      door.shut();
    });
    if (this.#clients.size > MAX_SOCKETS) door.drop('full');
  }

  #hangUp(socket: WebSocket, code: number, reason: string): void {
    this.#clients.delete(socket);
    socket.close(code, reason);
    // Whatever else it sends is left unread.
    socket.pause();
    setTimeout(socket.terminate.bind(socket), GRACE_MS).unref();
  }

  #beat(): void {
    for (const [socket, client] of this.#clients) {
      // A phone that is asleep is silent too, so it is cut off in a way that lets it come back.
      if (client.silentBeats++ >= PATIENT_BEATS) socket.terminate();
      else {
        socket.ping();
        socket.send('');
      }
    }
  }
}
