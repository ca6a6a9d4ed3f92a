import * as v from 'valibot';
import { randomHex } from '../match/secure-random.ts';
import { HashSchema, IdSchema } from '../rules/basic-schemas.ts';
import type { Setting, StoredSettings } from '../storage/stored-settings.ts';

/** Whom a friend's games are with. It goes into a backup, so that those games can go on elsewhere. */
export const DEVICE: Setting<string> = { name: 'device', schema: IdSchema };

/** Shared only by the tabs of one browser. */
export const BROWSER: Setting<string> = { name: 'browser', schema: IdSchema };

/** What proves to this address's server that a member is the same as before. */
export const LOBBY_TOKEN: Setting<string> = { name: 'lobby-token', schema: HashSchema };

/** What it takes to carry on, unasked, a game that went through the server. */
export interface RelayedGame {
  readonly game: string;
  /** The other player's id in the lobby. */
  readonly partner: string;
  readonly inviter: boolean;
}

export const RELAYED_GAMES: Setting<RelayedGame[]> = {
  name: 'relayed-games',
  schema: v.array(v.object({ game: IdSchema, partner: IdSchema, inviter: v.boolean() })),
};

/** Random bytes in hex, drawn on first use and the same ever after. */
export async function lastingHex(
  settings: StoredSettings,
  setting: Setting<string>,
  bytes: number,
): Promise<string> {
  const stored = await settings.get(setting);
  const value = stored ?? randomHex(bytes);
  if (!stored) await settings.set(setting, value);
  return value;
}
