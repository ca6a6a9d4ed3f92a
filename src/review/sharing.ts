import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { audit } from '../fleet/audit.ts';
import { commitTo } from '../fleet/commitment.ts';
import { applyTurn, initialFleet, makeFire, secretMoveOf } from '../fleet/fleet.ts';
import { outcomeOf, type Game } from '../game/game.ts';
import { otherSide, RECORD_FORMAT, SIDES, type Entry, type Side } from '../game/record.ts';
import { replay } from '../game/reduce.ts';
import { EntrySchema, HeaderSchema, SecretSchema } from '../game/schema.ts';
import { err, ok, type Result } from '../lib/result.ts';
import { listOf, pairOf } from '../rules/basic-schemas.ts';
import { HEADINGS } from '../rules/fleet-move.ts';
import { isLegalDraft } from '../rules/layout.ts';
import { rulesOfSide } from '../rules/rules.ts';

/** The version of what a link holds. See docs/formats.md. */
const VERSION = '1';
const MAX_BYTES = 1_000_000;

/**
 * Placeholders for the game id and the salt, which a link leaves out. They are used to recompute the
 * record's hashes: each side's commitment to its layout, and each turn's commitment to the
 * fleet's secret move (its seal).
 */
const NO_ID = '0'.repeat(32);
const NO_SALT = '0'.repeat(64);

const SideSchema = v.picklist(SIDES);
const SharePayloadSchema = v.object({
  rules: v.unknown(),
  names: v.unknown(),
  starter: SideSchema,
  viewer: SideSchema,
  layouts: pairOf(v.unknown()),
  resigned: pairOf(v.unknown()),
  turns: listOf(
    v.tuple([SideSchema, v.unknown(), v.picklist(['hold', ...HEADINGS]), v.unknown()]),
    0,
    10_000,
  ),
});

export type ShareCodeError = 'damaged' | 'newer' | 'contradicted';

export interface SharedGame {
  readonly game: Game;
  /** The side of whoever shared it. */
  readonly side: Side;
}

/**
 * A game can be shared only if it is finished, since a link reveals both fleets, and if it passes
 * the audit, which checks each side's reports against its revealed fleet.
 */
export const mayShare = (game: Game): boolean =>
  (outcomeOf(game)?.winner ?? null) !== null &&
  SIDES.every((side) => audit(game, side).kind === 'verified');

export async function makeShareCode(
  { game, side }: SharedGame,
  names = game.header.names,
): Promise<Result<string, 'not-shareable'>> {
  if (!mayShare(game)) return err('not-shareable');
  const { header, turns, endings } = game;
  let fleets = SIDES.flatMap((side) =>
    endings[side]?.secret ? initialFleet(header, side, endings[side].secret) : [],
  );
  const firedTurns = turns.flatMap((turn, index) => {
    const [fleet, answer] = [fleets[turn.side], turns[index + 1]];
    fleets = fleets.map((each) => applyTurn(each, turn));
    if (turn.type !== 'fire' || !fleet) return [];
    return [
      [
        turn.side,
        turn.cells,
        secretMoveOf(fleet, turn),
        answer?.type === 'report' ? answer.results : null,
      ],
    ];
  });
  const payload = {
    rules: header.rules,
    names,
    starter: header.starter,
    viewer: side,
    layouts: endings.map((ending) => ending?.secret?.layout),
    resigned: endings.map((ending) => ending?.resignedAt),
    turns: firedTurns,
  };
  const compressedStream = new Blob([JSON.stringify(payload)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(compressedStream).arrayBuffer());

  // The final `z` keeps messaging apps from cutting a `-` or `_` off the link.
  return ok(`${VERSION}${base64urlnopad.encode(bytes)}z`);
}

/** Builds the record again from a link, and audits both sides of it. */
export async function parseShareCode(code: string): Promise<Result<SharedGame, ShareCodeError>> {
  if (/^[2-9]/.test(code)) return err('newer');
  try {
    const payload = v.parse(
      SharePayloadSchema,
      JSON.parse(await inflate(/^1([\w-]*)z/.exec(code)?.[1] ?? '')),
    );
    const game = rebuildGame(payload);
    if (!game || !outcomeOf(game)) return err('damaged');
    return mayShare(game) ? ok({ game, side: payload.viewer }) : err('contradicted');
  } catch {
    return err('damaged');
  }
}

async function inflate(text: string): Promise<string> {
  const bytes = Uint8Array.from(base64urlnopad.decode(text));
  let length = 0;
  const sizeLimiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((length += chunk.length) > MAX_BYTES)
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

function rebuildGame({
  rules,
  names,
  starter,
  layouts,
  resigned,
  turns,
}: v.InferOutput<typeof SharePayloadSchema>): Game | undefined {
  const header = v.parse(HeaderSchema, { format: RECORD_FORMAT, id: NO_ID, rules, names, starter });
  const sides = SIDES.map((side) => ({
    side,
    secret: v.parse(SecretSchema, { layout: layouts[side], salt: NO_SALT }),
  }));
  if (
    sides.some(({ side, secret }) => !isLegalDraft(rulesOfSide(header.rules, side), secret.layout))
  )
    return undefined;

  const entries: Entry[] = sides.map(({ side, secret }) => commitTo(header, side, secret));
  let fleets = sides.map(({ side, secret }) => initialFleet(header, side, secret));
  const add = (uncheckedEntry: unknown): void => {
    const entry = v.parse(EntrySchema, uncheckedEntry);
    entries.push(entry);
    if (entry.type === 'fire' || entry.type === 'report')
      fleets = fleets.map((fleet) => applyTurn(fleet, entry));
  };
  for (const [side, cells, fleetMove, results] of turns) {
    const fleet = fleets[side];
    add(fleet && makeFire(fleet, v.parse(v.array(v.number()), cells), fleetMove));
    if (results) add({ type: 'report', side: otherSide(side), results });
  }
  // A side that resigned is put first, because the other side's `end` entry is valid only after the
  // resignation.
  for (const { side, secret } of sides.sort(
    (a, b) => Number(resigned[a.side] === null) - Number(resigned[b.side] === null),
  ))
    add({ type: 'end', side, secret, resignedAt: resigned[side] });
  return replay(header, entries).value;
}
