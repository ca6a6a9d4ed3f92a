// Encodes a finished game as a code for a link, and decodes it. The code holds a header and a
// "script": the layouts and shots that the players chose. docs/formats.md specifies the format.
import { BitInputStream, BitOutputStream } from '@thi.ng/bitstream';
import { audit } from '../fleet/audit.ts';
import { outcomeOf, type Game } from '../game/game.ts';
import { recordFormatOf, SIDES, type Side } from '../game/record.ts';
import { err, ok, type Result } from '../lib/result.ts';
import { makeEnvelope, parseEnvelope, type LinkError } from '../links/envelope.ts';
import { NAME, oneOf, pair, record, upTo } from '../links/fields.ts';
import { RULES } from '../links/rules-field.ts';
import { playScript, scriptField, scriptOf } from '../links/script.ts';
import { MAX_FIRE_ENTRIES } from '../links/targets-field.ts';
import { shotResultsMatch, readVersion1, type SharePayload } from './sharing-version-1.ts';

/** A link does not hold the game's id, so a decoded game gets this one. */
const PLACEHOLDER_ID = '0'.repeat(32);

/** Reads and writes the fields before the script. */
const LINK_HEADER = record({
  rules: RULES,
  names: pair(NAME),
  starter: oneOf(SIDES),
  sharerSide: oneOf(SIDES),
  hints: upTo(MAX_FIRE_ENTRIES),
});

export type ShareRefusal = 'not-shareable' | 'too-many-turns';
/** `contradicted`: the shot results in a version 1 link differ from those of the replayed game. */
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
 * the audit, which checks the hits and misses that each side reported against its revealed fleet.
 */
export const mayShare = (game: Game): boolean =>
  (outcomeOf(game)?.winner ?? null) !== null &&
  SIDES.every((side) => audit(game, side).kind === 'verified');

export function makeShareCode(
  { game, side, hints = 0 }: SharedGame,
  names = game.header.names,
): Result<string, ShareRefusal> {
  // Each time a side fires, `game.turnEntries` gains two entries: the shots, and then their results.
  if (game.turnEntries.length > 2 * MAX_FIRE_ENTRIES) return err('too-many-turns');
  if (!mayShare(game)) return err('not-shareable');
  const bits = new BitOutputStream();
  LINK_HEADER.write(bits, { ...game.header, names, sharerSide: side, hints });
  scriptField(game.header.rules).write(bits, scriptOf(game));
  return ok(makeEnvelope('shared', bits.bytes()));
}

/** Rebuilds a game by replaying its code. For a long game, `onProgress` gets the fraction done. */
export async function parseShareCode(
  code: string,
  onProgress?: (fraction: number) => void,
): Promise<Result<SharedGame, ShareCodeError>> {
  const payload = code.startsWith('1')
    ? await readVersion1(code)
    : parseEnvelope('shared', code, readPayload);
  if (!payload.ok) return payload;
  const { rules, names, starter, sharerSide, hints, script } = payload.value;
  const header = {
    format: recordFormatOf(rules),
    id: PLACEHOLDER_ID,
    rules,
    names,
    starter,
  } as const;
  const played = await playScript(header, script, onProgress);
  if (!played.ok) return played;
  const { game } = played.value;
  return shotResultsMatch(payload.value, game)
    ? ok({ game, side: sharerSide, hints })
    : err('contradicted');
}

function readPayload(body: Uint8Array): SharePayload {
  const bits = new BitInputStream(body);
  const linkHeader = LINK_HEADER.read(bits);
  return { ...linkHeader, script: scriptField(linkHeader.rules).read(bits) };
}
