import { err, ok, type Result } from '../lib/result.ts';
import type { Link } from '../match/link.ts';
import { makeCode, parseCode } from './code.ts';
import { Connection } from './connection.ts';
import { WebRtcLink } from './webrtc-link.ts';

const TIMEOUT_MS = 20_000;

/**
 * Opens a WebRTC link to a device by exchanging codes over another link, such as a lobby's relay.
 */
export async function linkDirectly(
  through: Link,
  inviter: boolean,
): Promise<Result<Link, 'unreachable'>> {
  const channel = await through.nextChannel();
  // Two offers can be joined, so neither end has to wait for the other's code.
  const connection = new Connection();
  const timeout = setTimeout(connection.close.bind(connection), TIMEOUT_MS);
  const exchangeCodes = async (): Promise<void> => {
    const endpoint = await connection.local;
    if (endpoint) channel?.send(makeCode({ kind: 'invitation', endpoint }));
    const code = endpoint && parseCode((await channel?.receive()) ?? '').value;
    if (code) connection.accept(code.endpoint, inviter ? 'passive' : 'active');
    else connection.close();
  };
  void exchangeCodes();
  const opened = await connection.opened;
  clearTimeout(timeout);
  return opened ? ok(new WebRtcLink(connection, inviter)) : err('unreachable');
}
