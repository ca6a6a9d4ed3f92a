import fc from 'fast-check';
import { expect, test } from 'vitest';
import { captainShots } from '../../src/computer/captain.ts';
import { markShot, unknownWaters } from '../../src/game/waters.ts';
import { cellName } from '../../src/rules/notation.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { CLASSIC } from '../../src/rules/rule-sets.ts';
import {
  across,
  anyRules,
  cellOf,
  computerShots,
  fleetOf,
  playedTable,
  ROWS_WATER,
  Table,
} from './support/table.ts';

const SEEDS = [...Array(40).keys()];

function choices(rules, { hits = [], misses = [] }) {
  const waters = [...hits, ...misses].reduce(
    (known, name) =>
      markShot(rules, known, cellOf(name, rules), { hit: hits.includes(name), sunk: [] }),
    unknownWaters(rules),
  );
  const cells = SEEDS.flatMap((seed) => captainShots(rules, waters, 1, seededRandom([seed])));
  return [...new Set(cells)].map((cell) => cellName(rules.board, cell)).sort();
}

test('it never repeats a shot where the answer cannot change', () => {
  fc.assert(
    fc.property(
      anyRules.filter(({ refire }) => !refire),
      fc.nat(),
      (rules, seed) => {
        const shots = playedTable(rules, seed).game.shots.map(
          ({ side, cell }) => `${side} ${cell}`,
        );
        expect(new Set(shots).size).toBe(shots.length);
      },
    ),
  );
});

test('it opens where ships fit in most ways, breaking ties at random', () => {
  expect(choices(CLASSIC, {})).toEqual(['E5', 'E6', 'F5', 'F6']);
});

test('it leaves alone a gap too small for any ship afloat', () => {
  const rules = { ...CLASSIC, board: { rows: 1, cols: 9 }, fleet: fleetOf(3) };
  expect(choices(rules, { misses: ['A3', 'A6'] })).toEqual(['A7', 'A8', 'A9']);
});

test('under no touching, hits at D9 and E9 are followed by C9 or F9', () => {
  const chosen = choices({ ...CLASSIC, touching: false }, { hits: ['D9', 'E9'] });
  expect(chosen.filter((name) => name !== 'C9' && name !== 'F9')).toEqual([]);
});

test('two ships side by side are both sunk before it searches elsewhere', () => {
  for (const seed of SEEDS) {
    const layout = ['A1', 'J1', 'D4', 'E4', 'J9'].map(across);
    const table = new Table({
      layouts: [['A1', 'C1', 'E1', 'G1', 'I1'].map(across), layout],
    }).volley(['D5', 'E5']);
    const open = () =>
      table.game.waters[1].marks.flatMap((mark, cell) => (mark === 'hit' ? [cell] : []));
    while (open().length) {
      table.shoot(ROWS_WATER[table.game.round - 1]);
      const [cell] = computerShots(table.game, seed);
      expect(open().some((hit) => [1, 10].includes(Math.abs(hit - cell)))).toBe(true);
      table.shoot(cell);
    }
    expect(table.game.waters[1].wrecks.map(({ ship }) => ship).sort()).toEqual([2, 3]);
  }
});
