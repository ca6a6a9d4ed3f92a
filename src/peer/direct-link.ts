import type { Link } from '../match/link.ts';
import { makeCode, parseCode } from './code.ts';
import { Connection } from './connection.ts';
import { WebRtcLink } from './webrtc-link.ts';

const LIMIT_MS = 20_000;

/** Opens a direct link to a device by swapping codes through a go-between. Nothing, if that fails. */
export async function linkDirectly(through: Link, inviter: boolean): Promise<Link | undefined> {
  const channel = await through.nextChannel();
  // Two offers can be joined, so neither end has to wait for the other's code.
  const connection = new Connection();
  const giveUp = setTimeout(connection.close.bind(connection), LIMIT_MS);
  const swapCodes = async (): Promise<void> => {
    const endpoint = await connection.local;
    if (endpoint) channel?.send(makeCode({ kind: 'invitation', endpoint }));
    const code = endpoint && parseCode((await channel?.receive()) ?? '');
    if (typeof code === 'object') connection.accept(code.endpoint, inviter ? 'passive' : 'active');
    else connection.close();
  };
  void swapCodes();
  const opened = await connection.opened;
  clearTimeout(giveUp);
  return opened ? new WebRtcLink(connection, inviter) : undefined;
}
