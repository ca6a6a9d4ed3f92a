import * as v from 'valibot';
import { err, ok, type Result } from '../lib/result.ts';
import { CountSchema, HashSchema, IdSchema, NameSchema } from '../rules/basic-schemas.ts';
import { listOf, matching, pairOf, type Schema } from '../rules/basic-schemas.ts';
import { LIMITS } from './limits.ts';

/** The oldest and newest versions of the lobby protocol that this build speaks. See docs/formats.md. */
export const VERSIONS = [1, 2] as const;

/** A challenger's rules as text. The hub passes them on without parsing them. */
const TermsSchema = matching(/^.{1,4000}$/);

const MemberInfoSchema = v.object({
  id: IdSchema,
  name: NameSchema,
  playing: v.boolean(),
  waitingFor: v.nullable(IdSchema),
});
const ChallengeSchema = v.object({ serial: CountSchema, from: IdSchema, terms: TermsSchema });

export const MemberMessageSchema = v.variant('type', [
  v.object({
    type: v.literal('join'),
    version: CountSchema,
    token: HashSchema,
    name: NameSchema,
    partner: v.nullable(IdSchema),
  }),
  v.object({ type: v.literal('rename'), name: NameSchema }),
  v.object({ type: v.literal('challenge'), to: IdSchema, terms: TermsSchema }),
  v.object({ type: v.literal('withdraw') }),
  v.object({ type: v.literal('accept'), serial: CountSchema }),
  v.object({ type: v.literal('decline'), serial: CountSchema }),
  v.object({ type: v.literal('relay'), channel: CountSchema, text: v.string() }),
  // The member leaves its partner, and stays in the lobby.
  v.object({ type: v.literal('stand-up') }),
  v.object({ type: v.literal('leave') }),
  // Since version 2. The member names a partner as `join` can, or stops naming one. Unlike `stand-up`,
  // that leaves the partner waiting.
  v.object({ type: v.literal('wait-for'), partner: v.nullable(IdSchema) }),
]);

export const DROP_REASONS = [
  'full',
  'too-fast',
  'too-large',
  'not-reading',
  'malformed',
  'replaced',
  'closed',
  'version',
] as const;

export const HubMessageSchema = v.variant('type', [
  // `hello` has the same form in every version, and is always the first message.
  v.object({
    type: v.literal('hello'),
    versions: pairOf(CountSchema),
    address: v.nullable(matching(/^.{1,200}$/)),
  }),
  v.object({
    type: v.literal('welcome'),
    id: IdSchema,
    players: listOf(MemberInfoSchema, 1, LIMITS.members),
  }),
  v.object({ type: v.literal('player'), player: MemberInfoSchema }),
  v.object({ type: v.literal('gone'), id: IdSchema }),
  v.object({
    type: v.literal('challenges'),
    outgoing: v.nullable(IdSchema),
    incoming: v.nullable(ChallengeSchema),
  }),
  v.object({
    type: v.literal('called-off'),
    name: NameSchema,
    why: v.picklist(['declined', 'withdrew', 'left', 'busy']),
  }),
  // A challenge was accepted, and the member now has a partner.
  v.object({ type: v.literal('seated'), partner: IdSchema, terms: v.nullable(TermsSchema) }),
  v.object({ type: v.literal('channel'), channel: v.nullable(CountSchema) }),
  v.object({ type: v.literal('relay'), text: v.string() }),
  // The member's partner has sent `stand-up`.
  v.object({ type: v.literal('deserted') }),
  v.object({ type: v.literal('dropped'), reason: v.picklist(DROP_REASONS) }),
]);

/** From a member to the hub. */
export type MemberMessage = v.InferOutput<typeof MemberMessageSchema>;
/** From the hub to a member. */
export type HubMessage = v.InferOutput<typeof HubMessageSchema>;
export type HubMessageOf<Type extends HubMessage['type']> = Extract<HubMessage, { type: Type }>;
export type MemberInfo = v.InferOutput<typeof MemberInfoSchema>;
export type Challenge = v.InferOutput<typeof ChallengeSchema>;
export type DropReason = (typeof DROP_REASONS)[number];

export function parseMessage<T>(schema: Schema<T>, text: string): Result<T, 'malformed'> {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return parsed.success ? ok(parsed.output) : err('malformed');
}
