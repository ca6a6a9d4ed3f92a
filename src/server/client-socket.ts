import { WebSocketServer, type WebSocket } from 'ws';
import { LIMITS } from '../lobby/limits.ts';
import type { DropReason } from '../lobby/messages.ts';

const HEARTBEAT_MS = 2000;
/** A socket is closed after this many heartbeats without a pong that counts. */
const MAX_MISSED_HEARTBEATS = 3;
/** Bytes that may wait for a client to read them. */
const MAX_BACKLOG = 256 * 1024;
/** How long a dropped client has to read the reason. */
const GRACE_MS = 1000;
const POLICY_VIOLATION = 1008;
const GOING_AWAY = 1001;

export const createSocketServer = (): WebSocketServer =>
  new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: LIMITS.messageSize });

/** What the lobby or a room does with one client. */
export interface SocketHandler {
  receive(text: string): void;
  /** Counts a ping or a pong against the client's rate. Returns whether the client may stay. */
  countControlFrame(): boolean;
  /** The client has broken a limit of the socket itself. */
  drop(reason: DropReason): void;
  /** Called once, when the socket has closed. */
  closed(): void;
}

/** One client's WebSocket. It sends heartbeats, and notices a client that is gone or does not read. */
export class ClientSocket {
  readonly #socket: WebSocket;
  readonly #heartbeat = setInterval(this.#onHeartbeat.bind(this), HEARTBEAT_MS).unref();
  #handler: SocketHandler | undefined;
  #missedHeartbeats = 0;

  constructor(socket: WebSocket) {
    this.#socket = socket;
  }

  listen(handler: SocketHandler): void {
    const socket = this.#socket;
    this.#handler = handler;
    socket.on('message', (data: Buffer) => {
      if (socket.readyState === socket.OPEN) handler.receive(data.toString());
    });
    socket.on('ping', () => handler.countControlFrame());
    socket.on('pong', () => {
      if (handler.countControlFrame()) this.#missedHeartbeats = 0;
    });
    // ws has by now refused the frame with its own close code, such as 1009 for one that is too large.
    socket.on('error', (error: NodeJS.ErrnoException) => {
      handler.drop(error.code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH' ? 'too-large' : 'malformed');
    });
    socket.on('close', () => {
      clearInterval(this.#heartbeat);
      handler.closed();
    });
  }

  send(text: string): void {
    if (this.#socket.bufferedAmount <= MAX_BACKLOG) this.#socket.send(text);
    // Deferred, since the caller may be in the middle of a broadcast.
    else queueMicrotask(() => this.#handler?.drop('not-reading'));
  }

  close(reason: DropReason): void {
    this.#close(POLICY_VIOLATION, reason);
  }

  /** Gives no `DropReason`, so that the page keeps reconnecting until the server is back. */
  closeForStop(): void {
    this.#close(GOING_AWAY, 'The server is stopping');
  }

  #close(code: number, reason: string): void {
    const socket = this.#socket;
    clearInterval(this.#heartbeat);
    socket.close(code, reason);
    // Whatever else it sends is left unread.
    socket.pause();
    setTimeout(socket.terminate.bind(socket), GRACE_MS).unref();
  }

  #onHeartbeat(): void {
    // The client may be a sleeping phone, so it is given no reason and will reconnect.
    if (this.#missedHeartbeats++ >= MAX_MISSED_HEARTBEATS) this.#socket.terminate();
    else {
      this.#socket.ping();
      this.#socket.send('');
    }
  }
}
