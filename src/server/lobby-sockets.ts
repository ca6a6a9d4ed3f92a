import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { HubConnection } from '../lobby/hub-connection.ts';
import { Hub } from '../lobby/hub.ts';
import { LIMITS } from '../lobby/limits.ts';
import type { DropReason } from '../lobby/messages.ts';

const HEARTBEAT_MS = 2000;
/** A socket is closed after this many heartbeats without a pong, or without a `join`. */
const MAX_MISSED_HEARTBEATS = 3;
/** Bytes that may wait for a client to read them. */
const MAX_BACKLOG = 256 * 1024;
/** The extra sockets are for members who reconnect before their old socket has closed. */
const MAX_SOCKETS = LIMITS.members + 32;
/** How long a dropped client has to read the reason. */
const GRACE_MS = 1000;
const POLICY_VIOLATION = 1008;
const GOING_AWAY = 1001;
/** Names that no public DNS can point at this server. */
const LOCAL_NAME = /^[^.]+$|\.(localhost|local|lan|home|internal|home\.arpa)$/;

interface Client {
  readonly connection: HubConnection;
  missedHeartbeats: number;
}

/** The hub over WebSocket, at `/lobby`. */
export class LobbySockets {
  /** Where other devices can find the game, if they can. */
  address: string | null = null;

  readonly #secure: boolean;
  readonly #hub = new Hub();
  readonly #clients = new Map<WebSocket, Client>();
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageSize });
  readonly #heartbeat = setInterval(this.#onHeartbeat.bind(this), HEARTBEAT_MS).unref();

  constructor(secure: boolean) {
    this.#secure = secure;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const refusal =
      request.url === '/lobby'
        ? isOwnOrigin(request, this.#secure)
          ? ''
          : '403 Forbidden'
        : '404 Not Found';
    if (refusal) {
      stream.on('error', () => undefined);
      stream.end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
    } else this.#server.handleUpgrade(request, stream, head, this.#accept.bind(this));
  }

  /** Sends no `dropped` message, so that every page keeps reconnecting until the server is back. */
  close(): void {
    clearInterval(this.#heartbeat);
    for (const socket of this.#server.clients)
      this.#closeSocket(socket, GOING_AWAY, 'The server is stopping');
  }

  #accept(socket: WebSocket): void {
    const transport = {
      send: (text: string): void => {
        if (socket.bufferedAmount <= MAX_BACKLOG) socket.send(text);
        // Deferred, since the hub may be in the middle of a broadcast.
        else queueMicrotask(connection.drop.bind(connection, 'not-reading'));
      },
      close: (reason: DropReason): void => {
        this.#closeSocket(socket, POLICY_VIOLATION, reason);
      },
    };
    const connection: HubConnection = new HubConnection(this.#hub, transport, this.address);
    const client = { connection, missedHeartbeats: 0 };
    this.#clients.set(socket, client);

    socket.on('message', (data: Buffer) => {
      connection.receive(data.toString());
    });
    socket.on('ping', () => connection.charge(1));
    socket.on('pong', () => {
      if (connection.charge(1) && connection.joined) client.missedHeartbeats = 0;
    });
    // ws has by now refused the frame with its own close code, such as 1009 for one that is too large.
    socket.on('error', (error: NodeJS.ErrnoException) => {
      connection.drop(
        error.code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH' ? 'too-large' : 'malformed',
      );
    });
    socket.on('close', () => {
      this.#clients.delete(socket);
      connection.leaveHub();
    });
    if (this.#clients.size > MAX_SOCKETS) connection.drop('full');
  }

  #closeSocket(socket: WebSocket, code: number, reason: string): void {
    this.#clients.delete(socket);
    socket.close(code, reason);
    // Whatever else it sends is left unread.
    socket.pause();
    setTimeout(socket.terminate.bind(socket), GRACE_MS).unref();
  }

  #onHeartbeat(): void {
    for (const [socket, client] of this.#clients) {
      // The client may be a sleeping phone, so it gets no `dropped` message and will reconnect.
      if (client.missedHeartbeats++ >= MAX_MISSED_HEARTBEATS) socket.terminate();
      else {
        socket.ping();
        socket.send('');
      }
    }
  }
}

/**
 * Whether a request comes from a page that this server served. A stranger's site could point its own
 * name at this address, so over plain http the name must be a local one; https rules that out itself.
 */
function isOwnOrigin({ headers: { origin, host } }: IncomingMessage, secure: boolean): boolean {
  if (!host || origin !== `${secure ? 'https' : 'http'}://${host}`) return false;
  const name = host.replace(/:\d+$/, '').replace(/^\[|\]$/g, '');
  return secure || isIP(name) !== 0 || LOCAL_NAME.test(name);
}
