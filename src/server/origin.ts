import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';

/** Names that no public DNS can point at this server. */
const LOCAL_NAME = /^[^.]+$|\.(localhost|local|lan|home|internal|home\.arpa)$/;

/**
 * Whether a request comes from a page that this server served. A stranger's site could point its own
 * name at this address, so over plain http the name must be a local one; https rules that out itself.
 */
export function isOwnOrigin(
  { headers: { origin, host } }: IncomingMessage,
  secure: boolean,
): boolean {
  if (!host || origin !== `${secure ? 'https' : 'http'}://${host}`) return false;
  const name = host.replace(/:\d+$/, '').replace(/^\[|\]$/g, '');
  return secure || isIP(name) !== 0 || LOCAL_NAME.test(name);
}
