// Reads version 1 of the links that share a finished game. A link's data (its code) is the
// character `1`, then compressed JSON in base64url, then `z`. Unlike later versions, it holds the
// result of every shot as well as the players' choices.
import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { deepEqual } from '../game/canonical-json.ts';
import type { Game } from '../game/game.ts';
import { bySide, SIDES, type Header, type Side } from '../game/record.ts';
import { MAX_LINK_LENGTH } from '../lib/mend-link.ts';
import { err, ok, type Result } from '../lib/result.ts';
import type { LinkError } from '../links/envelope.ts';
import type { Script } from '../links/script.ts';
import { MAX_FIRE_ENTRIES } from '../links/targets-field.ts';
import { CountSchema, listOf, NameSchema, pairOf } from '../rules/basic-schemas.ts';
import { HEADINGS } from '../rules/fleet-move.ts';
import { hasOnlyLegalPlacements } from '../rules/layout.ts';
import { rulesOfSide } from '../rules/rules.ts';
import { MAX_SHIPS, PlacementSchema, RulesSchema } from '../rules/schema.ts';

const MAX_INFLATED_BYTES = 1_000_000;
/**
 * A code ends in `z`, but text pasted after it may contain a `z` too. So this many occurrences of
 * `z` are tried as the end of the code, starting from the last.
 */
const END_MARKERS_TRIED = 4;

/** What a link of any version holds. Only version 1 has `shotResults`, and it has no `hints`. */
export interface SharePayload extends Pick<Header, 'rules' | 'names' | 'starter'> {
  /** The side of the player who shared the game. */
  readonly sharerSide: Side;
  /** On how many turns that player took a hint. */
  readonly hints?: number;
  /** Everything that the players chose, from which the game can be replayed. */
  readonly script: Script;
  /** The results that were reported for each turn's shots. */
  readonly shotResults?: readonly unknown[];
}

const SideSchema = v.picklist(SIDES);
/**
 * One turn: the side that fired, the cells fired at, the direction in which that side moved its
 * fleet (`hold` for no move), and the shots' results.
 */
const TurnSchema = v.tuple([
  SideSchema,
  listOf(CountSchema, 1, MAX_SHIPS),
  v.picklist(['hold', ...HEADINGS]),
  v.unknown(),
]);
const Version1PayloadSchema = v.object({
  rules: RulesSchema,
  names: pairOf(NameSchema),
  starter: SideSchema,
  /** The side of the player who shared the game. */
  viewer: SideSchema,
  layouts: pairOf(listOf(PlacementSchema, 0, MAX_SHIPS)),
  /**
   * For each side, how many turn entries the game had when it resigned, or `null` if it did not.
   * A turn has two entries: the shots, and then their results.
   */
  resigned: pairOf(v.nullable(CountSchema)),
  turns: listOf(TurnSchema, 0, MAX_FIRE_ENTRIES),
});

export async function readVersion1(code: string): Promise<Result<SharePayload, LinkError>> {
  if (code.length > MAX_LINK_LENGTH) return err('too-long');
  for (const { index } of [...code.matchAll(/z/g)].slice(-END_MARKERS_TRIED).reverse()) {
    const payload = await readPayload(code.slice(1, index)).catch(() => undefined);
    if (payload) return ok(payload);
  }
  return err('damaged');
}

/** Whether the shot results in the link, if it has any, equal those of the replayed game. */
export const shotResultsMatch = ({ shotResults }: SharePayload, { turnEntries }: Game): boolean =>
  !shotResults ||
  deepEqual(
    shotResults,
    turnEntries.flatMap((entry) => (entry.type === 'report' ? [entry.results] : [])),
  );

async function readPayload(base64: string): Promise<SharePayload | undefined> {
  const json = v.parse(Version1PayloadSchema, JSON.parse(await inflate(base64)));
  const { layouts, resigned, turns, viewer: sharerSide, ...header } = json;
  if (!SIDES.every((side) => hasOnlyLegalPlacements(rulesOfSide(json.rules, side), layouts[side])))
    return undefined;
  const turnsBySide = bySide((side) => turns.filter(([shooter]) => shooter === side));
  const shotResults = turns.map(([, , , results]) => results).filter(Boolean);
  const script = {
    layouts,
    targets: bySide((side) => turnsBySide[side].flatMap(([, cells]) => cells)),
    moves: bySide((side) => turnsBySide[side].map(([, , move]) => move)),
    turnEntryCount: turns.length + shotResults.length,
    resignedAt: resigned,
  };
  return { ...header, sharerSide, script, shotResults };
}

async function inflate(text: string): Promise<string> {
  const bytes = Uint8Array.from(base64urlnopad.decode(text));
  let length = 0;
  const sizeLimiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((length += chunk.length) > MAX_INFLATED_BYTES)
        controller.error(new RangeError('Too long for a game'));
      else controller.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream('deflate'))
      .pipeThrough(sizeLimiter),
  ).text();
}
