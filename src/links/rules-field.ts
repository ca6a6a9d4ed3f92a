// Rules in a link. Those that the game offers take a few bytes, and any others are written as JSON.
import * as v from 'valibot';
import { canonicalJson, deepEqual } from '../game/canonical-json.ts';
import { MAX_BOARD_SIDE, withoutIslands } from '../rules/board.ts';
import { boardOfMap, MAP_IDS, mapOf } from '../rules/maps.ts';
import * as sets from '../rules/rule-sets.ts';
import { FIRING, type Rules } from '../rules/rules.ts';
import { MAX_SHIP_LENGTH, MAX_SHIPS, MAX_TORPEDOES, RulesSchema } from '../rules/schema.ts';
import { sizeOf } from '../rules/shape.ts';
import { shipOfLength } from '../rules/ships.ts';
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
  sets.ARSENAL,
];

const OUTLINE = record({
  base: upTo(31),
  board: record({ rows: upTo(MAX_BOARD_SIDE), cols: upTo(MAX_BOARD_SIDE) }),
  map: nullable(upTo(31)),
  custom: nullable(
    record({
      touching: FLAG,
      weapons: FLAG,
      firing: oneOf(FIRING),
      sizes: list(upTo(MAX_SHIP_LENGTH), MAX_SHIPS),
    }),
  ),
  torpedoes: nullable(record({ count: upTo(MAX_TORPEDOES), hydrophone: FLAG, returned: FLAG })),
});
const JSON_TEXT = text(65_535);

type Outline = ReturnType<typeof OUTLINE.read>;

function outlineOf({ name, board, fleet, touching, firing, torpedoes, weapons }: Rules): Outline {
  const map = mapOf(board);
  const sizes = fleet.map(({ shape }) => Math.min(sizeOf(shape), MAX_SHIP_LENGTH));
  return {
    base: BASES.findIndex((base) => base.name === name),
    board: withoutIslands(board),
    map: map ? MAP_IDS.indexOf(map) : null,
    custom:
      name === sets.CUSTOM.name ? { touching, weapons: Boolean(weapons), firing, sizes } : null,
    torpedoes: torpedoes ?? null,
  };
}

const rulesIn = ({ base, board, map, custom, torpedoes }: Outline): unknown => ({
  ...BASES[base],
  board: map === null ? board : MAP_IDS.map(boardOfMap)[map],
  ...(custom && {
    touching: custom.touching,
    firing: custom.firing,
    fleet: custom.sizes.map(shipOfLength),
    ...(custom.weapons && { weapons: sets.STANDARD_WEAPON_RULES }),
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
