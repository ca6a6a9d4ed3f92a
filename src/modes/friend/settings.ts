import * as v from 'valibot';
import { randomHex } from '../../match/secure-random.ts';
import { HashSchema, IdSchema } from '../../rules/basic-schemas.ts';
import type { Rules } from '../../rules/rules.ts';
import { RulesSchema } from '../../rules/schema.ts';
import type { Setting } from '../../storage/stored-settings.ts';
import type { Settings } from '../../ui/services.ts';
import { setupSetting } from '../../ui/settings.ts';

/** The rules that the player last offered to a friend. */
export const FRIEND_RULES: Setting<Rules> = { name: 'friend-rules', schema: RulesSchema };

/** Rules that the player has entered since, and that cannot be played. */
export const FRIEND_REFUSED_RULES: Setting<Rules | null> = {
  name: 'friend-refused-rules',
  schema: v.nullable(RulesSchema),
};

/** The fleet that the player is placing for a game with a friend. */
export const FRIEND_DRAFT = setupSetting('friend-draft');

/** The id by which friends know this device. A backup has it, so its games can go on elsewhere. */
export const DEVICE_ID: Setting<string> = { name: 'device', schema: IdSchema };

/** An id that only the tabs of this browser share, so that they do not pair with each other. */
export const BROWSER_ID: Setting<string> = { name: 'browser', schema: IdSchema };

/** The secret from which the server's lobby derives this member's id. */
export const LOBBY_TOKEN: Setting<string> = { name: 'lobby-token', schema: HashSchema };

/** A game that is played through the server, with what is needed to connect it again. */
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

/** These identify one browser, so a backup neither holds nor restores them. */
export const BROWSER_SETTINGS: readonly Setting<unknown>[] = [
  BROWSER_ID,
  LOBBY_TOKEN,
  RELAYED_GAMES,
];

export const ID_BYTES = 16;
export const TOKEN_BYTES = 32;

/** Random bytes in hex, generated on first use and then stored. */
export const persistentId = (
  settings: Settings,
  setting: Setting<string>,
  bytes: number,
): Promise<string> => settings.update(setting, (stored) => stored ?? randomHex(bytes));
