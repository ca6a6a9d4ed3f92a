import { err, ok, type Result } from '../../lib/result.ts';
import * as v from 'valibot';
import { EntrySchema, HeaderSchema } from '../../game/schema.ts';
import { CountSchema, HashSchema, IdSchema, NameSchema } from '../../rules/basic-schemas.ts';
import { listOf, pairOf } from '../../rules/basic-schemas.ts';

/** The oldest and newest versions of the protocol that this build speaks. See docs/formats.md. */
export const VERSIONS: Versions = [1, 1];

export type Versions = readonly [oldest: number, newest: number];

/** In UTF-16 code units. Each entry is sent in its own message, so this does not limit a record. */
export const MAX_MESSAGE_LENGTH = 16_384;
export const MAX_CLAIMS = 32;

const ClaimsSchema = listOf(v.object({ game: IdSchema, proof: HashSchema }), 0, MAX_CLAIMS);
const HashesSchema = pairOf(v.nullable(HashSchema));

const RecordDigestSchema = v.object({
  header: HashSchema,
  commitments: HashesSchema,
  turns: CountSchema,
  turnsHash: HashSchema,
  endings: HashesSchema,
});

export const MessageSchema = v.variant('type', [
  // `versions` has the same form in every version, and is always the first message.
  v.object({ type: v.literal('versions'), versions: pairOf(CountSchema) }),
  v.object({
    type: v.literal('hello'),
    device: IdSchema,
    browser: IdSchema,
    name: NameSchema,
    nonce: IdSchema,
  }),
  v.object({ type: v.literal('claims'), claims: ClaimsSchema }),
  v.object({ type: v.literal('confirmations'), claims: ClaimsSchema }),
  v.object({ type: v.literal('offer'), header: HeaderSchema, key: HashSchema }),
  v.object({ type: v.literal('holdings'), holdings: RecordDigestSchema }),
  v.object({ type: v.literal('entry'), entry: EntrySchema, turn: v.nullable(CountSchema) }),
  v.object({ type: v.literal('again'), after: IdSchema }),
  v.object({ type: v.literal('farewell'), reason: v.string() }),
]);

export type Message = v.InferOutput<typeof MessageSchema>;
export type MessageOf<Type extends Message['type']> = Extract<Message, { type: Type }>;

/** Describes a device's copy of a record in hashes and a count of turns. Sent as `holdings`. */
export type RecordDigest = v.InferOutput<typeof RecordDigestSchema>;

/** The highest version that both support, or who has to update. */
export function agreeVersion(
  ours: Versions,
  theirs: Versions,
): Result<number, 'we-must-update' | 'they-must-update'> {
  if (ours[1] < theirs[0]) return err('we-must-update');
  if (theirs[1] < ours[0]) return err('they-must-update');
  return ok(Math.min(ours[1], theirs[1]));
}
