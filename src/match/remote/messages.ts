import * as v from 'valibot';
import { recordFormatOf } from '../../game/record.ts';
import { EntrySchema, HeaderSchema } from '../../game/schema.ts';
import { err, ok, type Result } from '../../lib/result.ts';
import { CountSchema, HashSchema, IdSchema, NameSchema } from '../../rules/basic-schemas.ts';
import { listOf, pairOf } from '../../rules/basic-schemas.ts';
import type { Rules } from '../../rules/rules.ts';
import { RulesSchema } from '../../rules/schema.ts';

/** The oldest and newest versions of the protocol that this build speaks. See docs/formats.md. */
export const VERSIONS: Versions = [1, 2];

export type Versions = readonly [oldest: number, newest: number];

/** The oldest version that can carry a game by these rules. */
export const versionNeededFor = (rules: Rules): number => (recordFormatOf(rules) === 1 ? 1 : 2);

/** In UTF-16 code units. A record is sent in many messages, so this does not limit it. */
export const MAX_MESSAGE_LENGTH = 16_384;
export const MAX_CLAIMS = 32;
export const MAX_FORMER_DEVICES = 16;
const MAX_LIST_IDS = 4;

const ClaimsSchema = listOf(v.object({ game: IdSchema, proof: HashSchema }), 0, MAX_CLAIMS);
const HashesSchema = pairOf(v.nullable(HashSchema));

const RecordDigestSchema = v.object({
  header: HashSchema,
  commitments: HashesSchema,
  turns: CountSchema,
  turnsHash: HashSchema,
  endings: HashesSchema,
});

/** What a device wants of a connection: any game, one game, or only to settle what old games are owed. */
const WishSchema = v.variant('kind', [
  v.object({ kind: v.literal('play') }),
  v.object({ kind: v.literal('game'), id: IdSchema }),
  v.object({ kind: v.literal('settle') }),
]);

const StandingSchema = v.object({ game: IdSchema, over: v.boolean(), commitments: HashesSchema });
const NumberedEntrySchema = v.object({ entry: EntrySchema, turn: v.nullable(CountSchema) });

/** Optional fields are those that version 2 added. */
export const MessageSchema = v.variant('type', [
  // `versions` has the same form in every version, and is always the first message.
  v.object({ type: v.literal('versions'), versions: pairOf(CountSchema) }),
  v.object({
    type: v.literal('hello'),
    device: IdSchema,
    browser: IdSchema,
    name: NameSchema,
    nonce: IdSchema,
    formerDevices: v.exactOptional(listOf(IdSchema, 0, MAX_FORMER_DEVICES)),
    listIds: v.exactOptional(listOf(IdSchema, 0, MAX_LIST_IDS)),
    roomKey: v.exactOptional(HashSchema),
    wish: v.exactOptional(WishSchema),
    invites: v.exactOptional(v.boolean()),
  }),
  v.object({ type: v.literal('claims'), claims: ClaimsSchema }),
  v.object({ type: v.literal('confirmations'), claims: ClaimsSchema }),
  v.object({ type: v.literal('offer'), header: HeaderSchema, key: HashSchema }),
  v.object({
    type: v.literal('holdings'),
    holdings: RecordDigestSchema,
    game: v.exactOptional(IdSchema),
  }),
  v.object({
    type: v.literal('entry'),
    ...NumberedEntrySchema.entries,
    game: v.exactOptional(IdSchema),
  }),
  v.object({ type: v.literal('again'), after: IdSchema, rules: v.exactOptional(RulesSchema) }),
  v.object({ type: v.literal('farewell'), reason: v.string() }),

  // Version 2 added these.
  v.object({
    type: v.literal('standings'),
    standings: listOf(StandingSchema, 0, 2 * MAX_CLAIMS),
    deleted: ClaimsSchema,
  }),
  v.object({ type: v.literal('entries'), game: IdSchema, entries: v.array(NumberedEntrySchema) }),
  v.object({
    type: v.literal('dropped'),
    game: IdSchema,
    reason: v.picklist(['deleted', 'records-differ']),
  }),
  v.object({ type: v.literal('decline'), after: IdSchema }),
  v.object({ type: v.literal('reaction'), reaction: v.string() }),
]);

export type Message = v.InferOutput<typeof MessageSchema>;
export type MessageOf<Type extends Message['type']> = Extract<Message, { type: Type }>;

export type Wish = v.InferOutput<typeof WishSchema>;

/** What a device says of its copy of a game before any entry is sent. */
export type Standing = v.InferOutput<typeof StandingSchema>;

/** An entry and, if it is a turn, its index among the turns. */
export type NumberedEntry = v.InferOutput<typeof NumberedEntrySchema>;

/** Describes a device's copy of a record in hashes and a count of turns. Sent as `holdings`. */
export type RecordDigest = v.InferOutput<typeof RecordDigestSchema>;

/** The messages that say as much of this one as version 1 can. A device on that version is sent nothing else. */
export function inVersion1(message: Message): Message[] {
  switch (message.type) {
    case 'hello': {
      const { type, device, browser, name, nonce } = message;
      return [{ type, device, browser, name, nonce }];
    }
    case 'holdings':
      return [{ type: 'holdings', holdings: message.holdings }];
    case 'entry':
      return [{ type: 'entry', entry: message.entry, turn: message.turn }];
    case 'entries':
      return message.entries.map((numbered) => ({ type: 'entry', ...numbered }));
    case 'again':
      return [{ type: 'again', after: message.after }];
    case 'standings':
    case 'dropped':
    case 'decline':
    case 'reaction':
      return [];
    default:
      return [message];
  }
}

/** The highest version that both support, or who has to update. */
export function agreeVersion(
  ours: Versions,
  theirs: Versions,
): Result<number, 'we-must-update' | 'they-must-update'> {
  if (ours[1] < theirs[0]) return err('we-must-update');
  if (theirs[1] < ours[0]) return err('they-must-update');
  return ok(Math.min(ours[1], theirs[1]));
}
