import { signal } from '@preact/signals-core';
import { AsyncQueue } from '../match/async-queue.ts';
import type { Channel, Link } from '../match/link.ts';

/** The server sends an empty message every 2 s, since a page is not shown WebSocket's own pings. */
const SILENT_AFTER_MS = 5000;
const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 3000;

/**
 * The address of the lobby, or the one to which a room's id is added. It is in a `<meta>` that the game's
 * own server adds last, or that a static copy was built with.
 */
export function serverAddress(of: 'lobby' | 'rooms'): string | undefined {
  const path = [...document.querySelectorAll<HTMLMetaElement>(`meta[name="${of}"]`)].at(
    -1,
  )?.content;
  return path && new URL(path, location.href).href.replace(/^http/, 'ws');
}

/** A link to the server. Each WebSocket is one channel, and another is tried as soon as one ends. */
export class SocketLink implements Link {
  readonly #address: string;
  readonly #channels = new AsyncQueue<Channel>();
  readonly #alive = signal(false);
  #closeSocket: (() => void) | undefined;
  #timer: number | undefined;
  #retryMs = FIRST_RETRY_MS;

  constructor(address: string) {
    this.#address = address;
    this.#connect();
  }

  nextChannel(): Promise<Channel | undefined> {
    return this.#channels.take();
  }

  get alive(): boolean {
    return this.#alive.value;
  }

  close(): void {
    this.#closeSocket?.();
    this.#alive.value = false;
    this.#channels.close();
  }

  /** Changes to a new socket. The link counts as alive unless that one fails. */
  redial(): void {
    this.#closeSocket?.();
    this.#connect();
  }

  #connect(): void {
    const socket = new WebSocket(this.#address);
    const messages = new AsyncQueue<string>();
    this.#closeSocket = () => {
      clearTimeout(this.#timer);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      messages.close();
    };
    const retry = (): void => {
      this.#closeSocket?.();
      this.#alive.value = false;
      this.#setTimer(this.#retryMs, this.#connect.bind(this));
      this.#retryMs = Math.min(MAX_RETRY_MS, 2 * this.#retryMs);
    };

    this.#setTimer(SILENT_AFTER_MS, retry);
    socket.onclose = retry;
    socket.onopen = () => {
      this.#retryMs = FIRST_RETRY_MS;
      this.#channels.put({
        send: (text) => {
          if (socket.readyState === WebSocket.OPEN) socket.send(text);
        },
        receive: () => messages.take(),
      });
      this.#alive.value = true;
    };
    socket.onmessage = ({ data }: MessageEvent<unknown>) => {
      this.#setTimer(SILENT_AFTER_MS, retry);
      if (data) messages.put(typeof data === 'string' ? data : '');
    };
  }

  #setTimer(ms: number, next: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(next, ms);
  }
}
