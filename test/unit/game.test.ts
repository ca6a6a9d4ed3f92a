import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { makeReport } from '../../src/fleet/fleet.ts';
import { dueFrom, outcomeOf, shotsDue } from '../../src/game/game.ts';
import { replay } from '../../src/game/reduce.ts';
import { EntrySchema, HeaderSchema } from '../../src/game/schema.ts';
import { CLASSIC } from '../../src/rules/rule-sets.ts';
import {
  across,
  anyRules,
  cellOf,
  fleetOf,
  playedTable,
  ROWS,
  ROWS_CELLS,
  Table,
} from './support/table.ts';

const MISS = { hit: false, sunk: [] };
const HIT = { hit: true, sunk: [] };
const due = ({ game }) => [dueFrom(game, 0), dueFrom(game, 1)];
const report = (...results) => ({ type: 'report', side: 1, results });

describe('turns', () => {
  test('both commit, once, before the starter fires and the other answers', () => {
    const table = new Table({ commit: false });
    expect(due(table)).toEqual(['commit', 'commit']);
    table.add(table.commitment(0));
    expect(table.refusalOf(table.commitment(0))).toBe('already-committed');
    expect(table.refusalOf(table.fireEntry(0, 'A1'))).toBe('out-of-turn');
    expect(due(table.add(table.commitment(1)))).toEqual(['fire', undefined]);
    expect(table.refusalOf(table.fireEntry(1, 'A1'))).toBe('out-of-turn');
    expect(table.refusalOf(report(MISS))).toBe('out-of-turn');
    expect(due(table.add(table.fireEntry(0, 'A1')))).toEqual([undefined, 'report']);
    expect(table.refusalOf(table.fireEntry(0, 'A2'))).toBe('out-of-turn');
    expect(table.refusalOf({ ...report(MISS), side: 0 })).toBe('out-of-turn');
    expect(due(table.add(report(HIT)))).toEqual([undefined, 'fire']);
  });

  test('a hit does not say which ship; a sinking names it and shows its cells', () => {
    const table = new Table();
    expect(table.shoot('I1')).toEqual([HIT]);
    expect(table.shoot('J1')).toEqual([MISS]);
    expect(table.shoot('I2')).toEqual([{ hit: true, sunk: [{ ship: 4, placement: ROWS[4] }] }]);
    expect(table.game.waters[1].marks.slice(80, 83)).toEqual(['sunk', 'sunk', 'unknown']);
    expect(table.game.shots.map(({ round }) => round)).toEqual([1, 1, 2]);
  });

  test('a shot off the board, at an old cell or of the wrong number is refused', () => {
    const table = new Table().volley(['A1', 'B1']);
    table.shoot('J10');
    expect(table.refusalOf(table.fireEntry(0, 100))).toBe('off-board');
    expect(table.refusalOf(table.fireEntry(0, -1))).toBe('off-board');
    expect(table.refusalOf(table.fireEntry(0, 'A1'))).toBe('already-fired');
    expect(table.refusalOf(table.fireEntry(0, 'B1'))).toBe('already-fired');
    expect(table.refusalOf(table.fireEntry(0, 'D1', 'D2'))).toBe('wrong-shot-count');
    expect(due(table)).toEqual(['fire', undefined]);
  });

  test('under no touching, the water around a wreck counts as fired at', () => {
    const table = new Table({ rules: { ...CLASSIC, touching: false } }).volley(['H1', 'I1', 'I2']);
    table.shoot('J10');
    const { marks } = table.game.waters[1];
    expect([...marks.keys()].filter((cell) => marks[cell] === 'clear')).toEqual(
      ['H2', 'H3', 'I3', 'J1', 'J2', 'J3'].map((name) => cellOf(name)),
    );
    expect(table.refusalOf(table.fireEntry(0, 'J3'))).toBe('already-fired');
  });

  test('where a hit fires again, only a miss ends the turn', () => {
    const table = new Table({ rules: { ...CLASSIC, firing: 'streak' } });
    const shooters = ['A1', 'A2', 'B1', 'A1', 'B1'].map(
      (name) => (table.shoot(name), table.game.shooter),
    );
    expect(shooters).toEqual([0, 0, 1, 1, 0]);
    expect(table.game.round).toBe(2);
  });

  test('a salvo has one shot for each ship afloat, at different cells', () => {
    const table = new Table({ rules: { ...CLASSIC, firing: 'salvo' } });
    expect(table.refusalOf(table.fireEntry(0, 0, 1, 2, 3, 3))).toBe('already-fired');
    const results = table.shoot('I1', 'I2', 'A1', 'B1', 'B2');
    expect(results.map(({ hit, sunk }) => Number(hit) + sunk.length)).toEqual([1, 2, 1, 0, 0]);
    expect(shotsDue(table.game)).toBe(4);
  });

  test.each([
    ['no result', []],
    ['two results', [MISS, MISS]],
    ['a sinking by a miss', [{ hit: false, sunk: [{ ship: 4, placement: across('I1') }] }]],
    ['a ship that does not exist', [{ hit: true, sunk: [{ ship: 5, placement: across('I1') }] }]],
    ['a wreck off the board', [{ hit: true, sunk: [{ ship: 4, placement: across('H10') }] }]],
    ['a wreck away from the shot', [{ hit: true, sunk: [{ ship: 4, placement: across('A1') }] }]],
    ['a wreck on cells never hit', [{ hit: true, sunk: [{ ship: 0, placement: across('I1') }] }]],
  ])('a report with %s is refused', (_, results) => {
    const table = new Table().volley(['I1']);
    table.shoot('J10');
    expect(table.add(table.fireEntry(0, 'I2')).refusalOf(report(...results))).toBe(
      'impossible-report',
    );
  });
});

describe('the end', () => {
  test('comes the moment the last ship sinks, and neither side fires again', () => {
    const table = new Table().volley(ROWS_CELLS.slice(0, -1));
    expect(outcomeOf(table.game)).toBeUndefined();
    expect(table.refusalOf(table.ending(0))).toBe('impossible-ending');
    table.volley(['I2']);
    expect(outcomeOf(table.game)).toEqual({ by: 'sinking', winner: 0 });
    expect(table.refusalOf(table.fireEntry(0, 'J10'))).toBe('game-over');
    expect(table.refusalOf(table.fireEntry(1, 'J10'))).toBe('game-over');
    expect(due(table)).toEqual(['end', 'end']);
    expect(due(table.reveal())).toEqual([undefined, undefined]);
    expect(table.refusalOf(table.ending(0))).toBe('game-over');
  });

  test('a turn that crosses a resignation is void, in whichever order they arrive', () => {
    const [first, second] = [new Table(), new Table()];
    const [fire, resignation] = [first.fireEntry(0, 'A1'), first.ending(1, 0)];
    first.add(fire).add(resignation);
    second.add(resignation).add(fire);
    expect(first.game).toEqual(second.game);
    expect(outcomeOf(first.game)).toEqual({ by: 'resignation', winner: 0 });
    expect(due(first)).toEqual(['end', undefined]);
    expect(first.refusalOf(report(HIT))).toBe('game-over');
  });

  test('a game already won stands', () => {
    const table = new Table().volley(ROWS_CELLS);
    table.add(table.ending(0, table.game.turns.length - 1));
    expect(outcomeOf(table.game)).toEqual({ by: 'sinking', winner: 0 });
  });

  test('two resignations, or one before both commitments, abandon the game', () => {
    const both = new Table();
    both.add(both.ending(0, 0)).add(both.ending(1, 0));
    const early = new Table({ commit: false });
    early.add(early.ending(0, 'placing')).add(early.commitment(1));
    for (const { game } of [both, early])
      expect(outcomeOf(game)).toEqual({ by: 'abandonment', winner: null });
  });

  test('a resignation cannot be dated before its own turns, or in the future', () => {
    const table = new Table().volley(['A1']);
    for (const date of ['placing', 1, 3])
      expect(table.refusalOf(table.ending(1, date))).toBe('impossible-ending');
    expect(table.refusalOf(table.ending(1, 2))).toBeUndefined();
  });

  test('a side left with no cell to fire at has been lied to', () => {
    const rules = { ...CLASSIC, board: { rows: 1, cols: 2 }, fleet: fleetOf(1) };
    const table = new Table({ rules, layouts: [[across('A1')], [across('A1')]] });
    for (const name of ['A1', 'A2']) {
      table.add(table.fireEntry(0, name)).add(report(MISS));
      table.add(table.fireEntry(1, name)).add({ ...makeReport(table.fleets[0]), results: [MISS] });
    }
    expect(outcomeOf(table.game)).toEqual({ by: 'contradiction', winner: 0 });
  });
});

test('replay, through JSON and the schemas, equals live play', () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, seed) => {
      const live = playedTable(rules, seed);
      const { header, entries } = JSON.parse(JSON.stringify(live));
      const replayed = replay(
        v.parse(HeaderSchema, header),
        v.parse(v.array(EntrySchema), entries),
      );
      expect(replayed).toEqual({ ok: true, game: live.game });
      expect(rules.torpedoes ? ['sinking', 'exhaustion'] : ['sinking']).toContain(
        outcomeOf(live.game).by,
      );
    }),
  );
});
