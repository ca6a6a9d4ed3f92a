// A finished game as a link. See docs/formats.md.
import { BitInputStream, BitOutputStream } from '@thi.ng/bitstream';
import { audit } from '../fleet/audit.ts';
import { outcomeOf, type Game } from '../game/game.ts';
import { recordFormatOf, SIDES, type Side } from '../game/record.ts';
import { err, ok, type Result } from '../lib/result.ts';
import { makeEnvelope, parseEnvelope, type LinkError } from '../links/envelope.ts';
import { NAME, oneOf, pair, record, upTo } from '../links/fields.ts';
import { RULES } from '../links/rules-field.ts';
import { playScript, scriptIn, scriptOf } from '../links/script.ts';
import { MAX_FIRES } from '../links/targets-field.ts';
import { answersAgree, readVersion1, type SharePayload } from './sharing-version-1.ts';

/** A link leaves the game's id out. */
const NO_ID = '0'.repeat(32);

const OPENING = record({
  rules: RULES,
  names: pair(NAME),
  starter: oneOf(SIDES),
  viewer: oneOf(SIDES),
  hints: upTo(MAX_FIRES),
});

export type ShareRefusal = 'not-shareable' | 'too-many-turns';
export type ShareCodeError = LinkError | 'contradicted';

export interface SharedGame {
  readonly game: Game;
  /** The side of whoever shared it. */
  readonly side: Side;
  /** On how many turns they took a hint. A link of version 1 does not say. */
  readonly hints?: number | undefined;
}

/**
 * A game can be shared only if it is finished, since a link reveals both fleets, and if it passes
 * the audit, which checks each side's reports against its revealed fleet.
 */
export const mayShare = (game: Game): boolean =>
  (outcomeOf(game)?.winner ?? null) !== null &&
  SIDES.every((side) => audit(game, side).kind === 'verified');

export function makeShareCode(
  { game, side, hints = 0 }: SharedGame,
  names = game.header.names,
): Result<string, ShareRefusal> {
  if (game.turns.length > 2 * MAX_FIRES) return err('too-many-turns');
  if (!mayShare(game)) return err('not-shareable');
  const bits = new BitOutputStream();
  OPENING.write(bits, { ...game.header, names, viewer: side, hints });
  scriptIn(game.header.rules).write(bits, scriptOf(game));
  return ok(makeEnvelope('shared', bits.bytes()));
}

/** Builds the record again from a link. `report` is told what fraction of a long game is done. */
export async function parseShareCode(
  code: string,
  report?: (fraction: number) => void,
): Promise<Result<SharedGame, ShareCodeError>> {
  const payload = code.startsWith('1')
    ? await readVersion1(code)
    : parseEnvelope('shared', code, readPayload);
  if (!payload.ok) return payload;
  const { rules, names, starter, viewer, hints, script } = payload.value;
  const header = { format: recordFormatOf(rules), id: NO_ID, rules, names, starter } as const;
  const played = await playScript(header, script, report);
  if (!played.ok) return played;
  const { game } = played.value;
  return answersAgree(payload.value, game)
    ? ok({ game, side: viewer, hints })
    : err('contradicted');
}

function readPayload(body: Uint8Array): SharePayload {
  const bits = new BitInputStream(body);
  const opening = OPENING.read(bits);
  return { ...opening, script: scriptIn(opening.rules).read(bits) };
}
