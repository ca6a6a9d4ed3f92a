import * as v from 'valibot';
import { SIDES } from '../game/record.ts';
import { randomHex } from '../match/secure-random.ts';
import { CountSchema, HashSchema, IdSchema, NameSchema } from '../rules/basic-schemas.ts';
import type { Rules } from '../rules/rules.ts';
import { RulesSchema } from '../rules/schema.ts';
import type { Setting } from '../storage/stored-settings.ts';
import type { Settings } from '../ui/services.ts';
import { setupSetting } from '../ui/setup.ts';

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

/** The ids of the devices whose backups this one has imported. Friends may know it by those. */
export const FORMER_DEVICES: Setting<string[]> = {
  name: 'former-devices',
  schema: v.array(IdSchema),
};

const FriendEntrySchema = v.object({
  /** The ids of the friend's devices. The first one stands for the friend. */
  devices: v.tupleWithRest([IdSchema], IdSchema),
  nickname: v.exactOptional(NameSchema),
  /** The games that there were when the friend was forgotten. Any other game lists them again. */
  forgottenGames: v.exactOptional(v.array(IdSchema)),
  /** Their ids on lists of players. */
  listIds: v.exactOptional(v.array(IdSchema)),
  /** The room in which the two find each other, where there is a server. */
  room: v.exactOptional(v.object({ secret: HashSchema, place: v.picklist(SIDES) })),
  /** The game of a session with them that has not ended, as after a reload. */
  openGame: v.exactOptional(v.nullable(IdSchema)),
  /** The former device of ours that they played against. */
  knowsUsAs: v.exactOptional(IdSchema),
});

/** What is known of a friend and does not follow from the games. */
export type FriendEntry = v.InferOutput<typeof FriendEntrySchema>;

export const FRIENDS: Setting<FriendEntry[]> = {
  name: 'friends',
  schema: v.array(FriendEntrySchema),
};

const DeletedGameSchema = v.object({
  game: IdSchema,
  key: HashSchema,
  side: v.picklist(SIDES),
  /** The friend's. */
  device: IdSchema,
  /** Whether the friend has been told, or need not be. */
  told: v.boolean(),
});

/** Games with friends that the player has deleted, kept so that the friends can be told. */
export const DELETED_GAMES: Setting<v.InferOutput<typeof DeletedGameSchema>[]> = {
  name: 'deleted-games',
  schema: v.array(DeletedGameSchema),
};

/** The ids of games that a friend has said they deleted. */
export const DELETED_BY_FRIEND: Setting<string[]> = {
  name: 'deleted-by-friend',
  schema: v.array(IdSchema),
};

export const REACTIONS_MUTED: Setting<boolean> = { name: 'reactions-muted', schema: v.boolean() };

/** An id that only the tabs of this browser share, so that they do not pair with each other. */
export const BROWSER_ID: Setting<string> = { name: 'browser', schema: IdSchema };

/** The secret from which this browser's ids on lists of players are derived. */
export const LOBBY_TOKEN: Setting<string> = { name: 'lobby-token', schema: HashSchema };

const RelayedGameSchema = v.object({
  game: IdSchema,
  /** The other player's id on the list. */
  partner: IdSchema,
  inviter: v.boolean(),
  /** The lobby token that it is played under. With it the game can go on from a backup. */
  token: v.exactOptional(HashSchema),
  /** Set once the game is complete and its link has ended. */
  ended: v.exactOptional(v.literal(true)),
});

/** A game that is played through the server, with what is needed to connect it again. */
export type RelayedGame = v.InferOutput<typeof RelayedGameSchema>;

export const RELAYED_GAMES: Setting<RelayedGame[]> = {
  name: 'relayed-games',
  schema: v.array(RelayedGameSchema),
};

/** The private key from which this browser's rooms with friends are agreed. */
export const ROOM_KEY: Setting<string> = { name: 'room-key', schema: HashSchema };

const InvitationSchema = v.object({
  /** Its public key is the link. */
  privateKey: HashSchema,
  rules: RulesSchema,
  expiresAt: CountSchema,
  /** The public key of the guest who has taken it. */
  guest: v.exactOptional(HashSchema),
});

export type Invitation = v.InferOutput<typeof InvitationSchema>;

/** The invitations by link that this browser has sent. */
export const INVITATIONS: Setting<Invitation[]> = {
  name: 'invitations',
  schema: v.array(InvitationSchema),
};

/** The ids of the challenges by link that the player has opened. Others' replies to them stay hidden. */
export const RECEIVED_CHALLENGES: Setting<string[]> = {
  name: 'received-challenges',
  schema: v.array(v.string()),
};

/** These identify one browser, so a backup neither holds nor restores them. */
export const BROWSER_SETTINGS: readonly Setting<unknown>[] = [
  BROWSER_ID,
  LOBBY_TOKEN,
  ROOM_KEY,
  INVITATIONS,
];

export const ID_BYTES = 16;
export const TOKEN_BYTES = 32;

/** Random bytes in hex, generated on first use and then stored. */
export const persistentId = (
  settings: Settings,
  setting: Setting<string>,
  bytes: number,
): Promise<string> => settings.update(setting, (stored) => stored ?? randomHex(bytes));
