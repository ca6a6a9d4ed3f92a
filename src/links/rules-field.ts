// Rules in a link. Those that the game offers take a few bytes, and any others are written as JSON.
import * as v from 'valibot';
import { canonicalJson, deepEqual } from '../game/canonical-json.ts';
import { MAX_BOARD_SIDE } from '../rules/board.ts';
import * as sets from '../rules/rule-sets.ts';
import { FIRING, type Rules } from '../rules/rules.ts';
import { MAX_SHIP_LENGTH, MAX_SHIPS, MAX_TORPEDOES, RulesSchema } from '../rules/schema.ts';
import { sizeOf } from '../rules/shape.ts';
import { FLAG, list, nullable, oneOf, record, text, upTo, type Field } from './fields.ts';

/** A link names a rule set by its place here, so the list only grows at its end, to at most 32. */
const BASES = [
  sets.CLASSIC,
  sets.QUICK,
  sets.SALVO,
  sets.SEA_BATTLE,
  sets.DEEP_WATER,
  sets.CUSTOM,
  sets.TORPEDO_DRILL,
  sets.TORPEDO_HUNT,
];

const OUTLINE = record({
  base: upTo(31),
  board: record({ rows: upTo(MAX_BOARD_SIDE), cols: upTo(MAX_BOARD_SIDE) }),
  custom: nullable(
    record({
      touching: FLAG,
      firing: oneOf(FIRING),
      sizes: list(upTo(MAX_SHIP_LENGTH), MAX_SHIPS),
    }),
  ),
  torpedoes: nullable(record({ count: upTo(MAX_TORPEDOES), hydrophone: FLAG, returned: FLAG })),
});
const JSON_TEXT = text(65_535);

type Outline = ReturnType<typeof OUTLINE.read>;

function outlineOf({ name, board, fleet, touching, firing, torpedoes }: Rules): Outline {
  const sizes = fleet.map(({ shape }) => Math.min(sizeOf(shape), MAX_SHIP_LENGTH));
  return {
    base: BASES.findIndex((base) => base.name === name),
    board,
    custom: name === sets.CUSTOM.name ? { touching, firing, sizes } : null,
    torpedoes: torpedoes ?? null,
  };
}

const rulesIn = ({ base, board, custom, torpedoes }: Outline): unknown => ({
  ...BASES[base],
  board,
  ...(custom && {
    touching: custom.touching,
    firing: custom.firing,
    fleet: custom.sizes.map(sets.shipOfLength),
  }),
  ...(torpedoes && { torpedoes }),
});

export const RULES: Field<Rules> = {
  write: (bits, rules) => {
    const outline = outlineOf(rules);
    const fits = deepEqual(rulesIn(outline), rules);
    FLAG.write(bits, fits);
    if (fits) OUTLINE.write(bits, outline);
    else JSON_TEXT.write(bits, canonicalJson(rules));
  },
  read: (bits) =>
    v.parse(
      RulesSchema,
      FLAG.read(bits) ? rulesIn(OUTLINE.read(bits)) : JSON.parse(JSON_TEXT.read(bits)),
    ),
};
