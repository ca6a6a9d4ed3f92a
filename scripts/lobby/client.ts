// A member of the server's lobby with no browser, for the benchmark.
import { randomBytes } from 'node:crypto';
import WebSocket from 'ws';
import {
  VERSIONS,
  type HubMessage,
  type HubMessageOf,
  type MemberMessage,
} from '../../src/lobby/messages.ts';

export class Client {
  readonly socket: WebSocket;
  /** Resolves to the reason that the server gave, or else to the close code. */
  readonly closed: Promise<string>;
  onRelay: (text: string) => void = () => undefined;

  readonly #waiting = new Map<HubMessage['type'], (message: never) => void>();

  constructor(port: number) {
    this.socket = new WebSocket(`ws://127.0.0.1:${port}/lobby`, {
      origin: `http://127.0.0.1:${port}`,
    });
    this.closed = new Promise((resolve) => {
      this.socket.on('close', (code, reason) => {
        resolve(String(reason) || String(code));
      });
    });
    this.socket.on('error', () => undefined);
    this.socket.on('message', (data: Buffer) => {
      const message = data.length ? (JSON.parse(data.toString()) as HubMessage) : undefined;
      if (message?.type === 'relay') this.onRelay(message.text);
      else if (message) this.#waiting.get(message.type)?.(message as never);
    });
  }

  send(message: MemberMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  next<Type extends HubMessage['type']>(type: Type): Promise<HubMessageOf<Type>> {
    return new Promise((resolve) => this.#waiting.set(type, resolve));
  }

  /** Resolves to the member's id, or to nothing if it is refused. */
  async join(name: string): Promise<string | undefined> {
    const welcome = Promise.race([this.next('welcome'), this.next('dropped'), this.closed]);
    void this.next('hello').then(() => {
      this.send({
        type: 'join',
        version: VERSIONS[1],
        token: randomBytes(32).toString('hex'),
        name,
        partner: null,
      });
    });
    const message = await welcome;
    return typeof message === 'object' && message.type === 'welcome' ? message.id : undefined;
  }
}

export interface Pair {
  readonly clients: readonly [Client, Client];
  readonly channel: number;
}

export async function createPair(port: number, number: number): Promise<Pair> {
  const clients = [new Client(port), new Client(port)] as const;
  const [, to = ''] = await Promise.all(
    clients.map((client, side) => client.join(`Player ${2 * number + side}`)),
  );
  const [challenged, opened] = [clients[1].next('challenges'), clients[0].next('channel')];
  clients[0].send({ type: 'challenge', to, terms: '{}' });
  clients[1].send({ type: 'accept', serial: (await challenged).incoming?.serial ?? 0 });
  return { clients, channel: (await opened).channel ?? 0 };
}
