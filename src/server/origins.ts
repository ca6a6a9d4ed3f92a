import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import type { Options } from './options.ts';

/** Names that no public DNS can point at this server. */
const LOCAL_NAME = /^[^.]+$|\.(localhost|local|lan|home|internal|home\.arpa)$/;
/** Strangers choose the text, so only so much of it is logged. */
const MAX_REPORTED = 20;
const PLAIN_ORIGIN = /^https?:\/\/[\w.:[\]-]{1,200}$/;

/** Decides which pages may open a WebSocket, and tells the operator of those that may not. */
export class Origins {
  readonly #options: Options;
  readonly #reported = new Set<string>();

  constructor(options: Options) {
    this.#options = options;
  }

  admit({ headers: { origin = '', host } }: IncomingMessage): boolean {
    if (this.#options.origins.includes(origin) || (host && this.#isOwn(origin, host))) return true;
    const reported = this.#reported;
    if (PLAIN_ORIGIN.test(origin) && !reported.has(origin) && reported.size < MAX_REPORTED) {
      reported.add(origin);
      console.warn(`Refused a page at ${origin}. If that is your game, add: --origin ${origin}`);
    }
    return false;
  }

  /**
   * Whether this server served the page. A stranger's site could point its own name at this address to
   * reach the list of players, so over plain http the name must be a local one.
   */
  #isOwn(origin: string, host: string): boolean {
    const { tls, isPublic } = this.#options;
    if (origin !== `${tls ? 'https' : 'http'}://${host}`) return false;
    const name = host.replace(/:\d+$/, '').replace(/^\[|\]$/g, '');
    return tls !== undefined || isPublic || isIP(name) !== 0 || LOCAL_NAME.test(name);
  }
}
