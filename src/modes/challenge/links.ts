// The three links of a challenge. Each is whole in itself. See docs/formats.md.
import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { BitInputStream, BitOutputStream } from '@thi.ng/bitstream';
import type { Pair } from '../../game/record.ts';
import type { Result } from '../../lib/result.ts';
import { makeEnvelope, parseEnvelope, type LinkError } from '../../links/envelope.ts';
import { hex, layoutField, NAME, pair, record, type Field } from '../../links/fields.ts';
import { RULES } from '../../links/rules-field.ts';
import { scriptField, type Script } from '../../links/script.ts';
import { longestTargets, targetsField } from '../../links/targets-field.ts';
import type { Layout } from '../../rules/layout.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Target } from '../../rules/weapons.ts';
import type { ChallengeLinkKind } from '../../ui/routes.ts';

/** A game's id is its challenge's id, then its reply's, then zeros. */
export const CHALLENGE_ID_BYTES = 8;
export const REPLY_ID_BYTES = 4;
/** Replies by the same rules have one length, unless a name takes more bytes than this. */
const PADDED_NAME = 'x'.repeat(24);

export interface Correspondent {
  readonly device: string;
  readonly name: string;
}

interface Opening {
  readonly challengeId: string;
  readonly rules: Rules;
}

export interface Challenge extends Opening {
  readonly challenger: Correspondent;
  readonly layout: Layout;
}

/** The challenger is side 0. */
export interface Meeting extends Opening {
  readonly replyId: string;
  readonly players: Pair<Correspondent>;
}

export interface Reply extends Meeting {
  readonly layouts: Pair<Layout>;
  /** The hunter's shots. If they do not sink the fleet, the hunter gave up. */
  readonly hunt: readonly Target[];
}

export interface GameResult extends Meeting {
  readonly script: Script;
}

export interface LinkContents {
  challenge: Challenge;
  reply: Reply;
  result: GameResult;
}

const OPENING = record<Opening>({ challengeId: hex(CHALLENGE_ID_BYTES), rules: RULES });
const CORRESPONDENT = record<Correspondent>({ device: hex(16), name: NAME });
const MEETING = { replyId: hex(REPLY_ID_BYTES), players: pair(CORRESPONDENT) };

/** What follows the opening in each kind of link. */
const BODIES: {
  [Kind in ChallengeLinkKind]: (rules: Rules) => Field<Omit<LinkContents[Kind], keyof Opening>>;
} = {
  challenge: (rules) => record({ challenger: CORRESPONDENT, layout: layoutField(rules) }),
  reply: (rules) =>
    record({ ...MEETING, layouts: pair(layoutField(rules)), hunt: targetsField(rules) }),
  result: (rules) => record({ ...MEETING, script: scriptField(rules) }),
};

function pack<Kind extends ChallengeLinkKind>(
  kind: Kind,
  contents: LinkContents[Kind],
): Uint8Array {
  const bits = new BitOutputStream();
  OPENING.write(bits, contents);
  BODIES[kind](contents.rules).write(bits, contents);
  return bits.bytes();
}

/** Fills a reply up to the longest that its rules allow, so that its length does not tell the score. */
function packReply(reply: Reply): Uint8Array {
  const bytes = pack('reply', reply);
  const hunt = longestTargets(reply.rules);
  const anyone = { ...reply.players[0], name: PADDED_NAME };
  const lengths = [reply.players, [anyone, anyone] as const].map(
    (players) => pack('reply', { ...reply, players, hunt }).length,
  );
  return concatBytes(bytes, new Uint8Array(Math.max(...lengths) - bytes.length));
}

/** Hides what follows the challenge's id from a glance, or shows it again. It keeps no secret. */
function scramble(bytes: Uint8Array): Uint8Array {
  const id = bytes.slice(0, CHALLENGE_ID_BYTES);
  return concatBytes(id, chacha20(sha256(id), new Uint8Array(12), bytes.slice(id.length)));
}

export const makeChallengeCode = (challenge: Challenge): string =>
  makeEnvelope('challenge', scramble(pack('challenge', challenge)));

export const makeReplyCode = (reply: Reply): string =>
  makeEnvelope('reply', scramble(packReply(reply)));

export const makeResultCode = (result: GameResult): string =>
  makeEnvelope('result', scramble(pack('result', result)));

export function parseChallengeLink<Kind extends ChallengeLinkKind>(
  kind: Kind,
  code: string,
): Result<LinkContents[Kind], LinkError> {
  return parseEnvelope(kind, code, (body) => {
    const bits = new BitInputStream(scramble(body));
    const opening = OPENING.read(bits);
    return { ...opening, ...BODIES[kind](opening.rules).read(bits) } as LinkContents[Kind];
  });
}
