// Who this browser is on lists of players. Friends are told the ids, so that they recognise it there.
import { digest } from '../../../fleet/digest.ts';
import { memberIdOf } from '../../../lobby/roster.ts';
import type { Settings } from '../../../ui/services.ts';
import { LOBBY_TOKEN, persistentId, TOKEN_BYTES } from '../../friend-settings.ts';

export const serverToken = (settings: Settings): Promise<string> =>
  persistentId(settings, LOBBY_TOKEN, TOKEN_BYTES);

/** A host sees its guests' tokens, so this one must be of no use on the server. */
export const hostedToken = async (settings: Settings): Promise<string> =>
  digest('hosted-list', await serverToken(settings));

export const ownListIds = async (settings: Settings): Promise<string[]> =>
  [await serverToken(settings), await hostedToken(settings)].map(memberIdOf);
