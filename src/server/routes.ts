import { ServerResponse, STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { ROOM_PATH } from '../room/protocol.ts';
import { addressOf } from './addresses.ts';
import { ClientSocket, createSocketServer } from './client-socket.ts';
import { LobbySockets } from './lobby-sockets.ts';
import type { Options } from './options.ts';
import { Origins } from './origins.ts';
import { Rooms } from './rooms.ts';
import { serveSite } from './site.ts';

/** Sends each request to the site, the health check, the lobby or a room. */
export class Routes {
  /** A public server has none. */
  readonly lobby: LobbySockets | undefined;

  readonly #rooms = new Rooms();
  readonly #sockets = createSocketServer();
  readonly #site: ReturnType<typeof serveSite>;
  readonly #origins: Origins;
  readonly #trustProxy: boolean;

  constructor(folder: string, options: Options) {
    this.lobby = options.isPublic ? undefined : new LobbySockets();
    this.#site = serveSite(folder, this.lobby !== undefined);
    this.#origins = new Origins(options);
    this.#trustProxy = options.trustProxy;
  }

  request(request: IncomingMessage, response: ServerResponse): void {
    if (request.url !== '/health') this.#site(request, response);
    else
      response
        .writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
        .end(JSON.stringify({ status: 'ok', ...this.#rooms.load }));
  }

  upgrade(request: IncomingMessage, stream: Socket, head: Buffer): void {
    // Node stops listening for errors once it has handed a connection over.
    stream.on('error', () => undefined);
    // An offer of another protocol, such as curl's of HTTP/2, is answered as a plain request.
    if (request.headers.upgrade?.toLowerCase() !== 'websocket') {
      this.request(request, lastResponseOn(request, stream));
      return;
    }
    const outcome = this.#admit(request);
    if (typeof outcome === 'number')
      lastResponseOn(request, stream).writeHead(outcome).end(STATUS_CODES[outcome]);
    else
      this.#sockets.handleUpgrade(request, stream, head, (socket) => {
        outcome(new ClientSocket(socket));
      });
  }

  close(): void {
    this.lobby?.close();
    this.#rooms.close();
  }

  /** What takes the socket, or else the HTTP status that refuses it. */
  #admit(request: IncomingMessage): ((socket: ClientSocket) => void) | number {
    const room = ROOM_PATH.exec(request.url ?? '')?.[1];
    const lobby = request.url === '/lobby' ? this.lobby : undefined;
    if (lobby) return this.#origins.admit(request) ? lobby.accept.bind(lobby) : 403;
    if (!room) return 404;
    if (!this.#origins.admit(request)) return 403;
    const address = addressOf(request, this.#trustProxy);
    const accept = (socket: ClientSocket): void => {
      this.#rooms.accept(socket, room, address);
    };
    return this.#rooms.refusalOf(room, address) ?? accept;
  }
}

/** A response after which the connection closes. */
function lastResponseOn(request: IncomingMessage, stream: Socket): ServerResponse {
  const response = new ServerResponse(request);
  response.shouldKeepAlive = false;
  response.assignSocket(stream);
  return response.on('finish', stream.destroySoon.bind(stream));
}
