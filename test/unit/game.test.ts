import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { makeReport } from '../../src/fleet/fleet.ts';
import { nextActionOf, outcomeOf, shotsDue } from '../../src/game/game.ts';
import { replay } from '../../src/game/replay.ts';
import { EntrySchema, HeaderSchema } from '../../src/game/schema.ts';
import { CLASSIC } from '../../src/rules/rule-sets.ts';
import {
  across,
  anyRules,
  cellOf,
  fleetOf,
  playedGame,
  ROWS,
  ROWS_CELLS,
  ScriptedGame,
} from './support/scripted-game.ts';

const MISS = { hit: false, sunk: [] };
const HIT = { hit: true, sunk: [] };
const due = ({ game }) => [nextActionOf(game, 0), nextActionOf(game, 1)];
const report = (...results) => ({ type: 'report', side: 1, results });

describe('turns', () => {
  test('both commit, once, before the starter fires and the other answers', () => {
    const scripted = new ScriptedGame({ commit: false });
    expect(due(scripted)).toEqual(['commit', 'commit']);
    scripted.add(scripted.commitment(0));
    expect(scripted.refusalOf(scripted.commitment(0))).toBe('already-committed');
    expect(scripted.refusalOf(scripted.fireEntry(0, 'A1'))).toBe('out-of-turn');
    expect(due(scripted.add(scripted.commitment(1)))).toEqual(['fire', undefined]);
    expect(scripted.refusalOf(scripted.fireEntry(1, 'A1'))).toBe('out-of-turn');
    expect(scripted.refusalOf(report(MISS))).toBe('out-of-turn');
    expect(due(scripted.add(scripted.fireEntry(0, 'A1')))).toEqual([undefined, 'report']);
    expect(scripted.refusalOf(scripted.fireEntry(0, 'A2'))).toBe('out-of-turn');
    expect(scripted.refusalOf({ ...report(MISS), side: 0 })).toBe('out-of-turn');
    expect(due(scripted.add(report(HIT)))).toEqual([undefined, 'fire']);
  });

  test('a hit does not say which ship; a sinking names it and shows its cells', () => {
    const scripted = new ScriptedGame();
    expect(scripted.shoot('I1')).toEqual([HIT]);
    expect(scripted.shoot('J1')).toEqual([MISS]);
    expect(scripted.shoot('I2')).toEqual([{ hit: true, sunk: [{ ship: 4, placement: ROWS[4] }] }]);
    expect(scripted.game.waters[1].marks.slice(80, 83)).toEqual(['sunk', 'sunk', 'unknown']);
    expect(scripted.game.shots.map(({ round }) => round)).toEqual([1, 1, 2]);
  });

  test('a shot off the board, at an old cell or of the wrong number is refused', () => {
    const scripted = new ScriptedGame().shootEach(['A1', 'B1']);
    scripted.shoot('J10');
    expect(scripted.refusalOf(scripted.fireEntry(0, 100))).toBe('off-board');
    expect(scripted.refusalOf(scripted.fireEntry(0, -1))).toBe('off-board');
    expect(scripted.refusalOf(scripted.fireEntry(0, 'A1'))).toBe('already-fired');
    expect(scripted.refusalOf(scripted.fireEntry(0, 'B1'))).toBe('already-fired');
    expect(scripted.refusalOf(scripted.fireEntry(0, 'D1', 'D2'))).toBe('wrong-shot-count');
    expect(due(scripted)).toEqual(['fire', undefined]);
  });

  test('under no touching, the water around a wreck counts as fired at', () => {
    const scripted = new ScriptedGame({ rules: { ...CLASSIC, touching: false } }).shootEach([
      'H1',
      'I1',
      'I2',
    ]);
    scripted.shoot('J10');
    const { marks } = scripted.game.waters[1];
    expect([...marks.keys()].filter((cell) => marks[cell] === 'clear')).toEqual(
      ['H2', 'H3', 'I3', 'J1', 'J2', 'J3'].map((name) => cellOf(name)),
    );
    expect(scripted.refusalOf(scripted.fireEntry(0, 'J3'))).toBe('already-fired');
  });

  test('where a hit fires again, only a miss ends the turn', () => {
    const scripted = new ScriptedGame({ rules: { ...CLASSIC, firing: 'streak' } });
    const shooters = ['A1', 'A2', 'B1', 'A1', 'B1'].map(
      (name) => (scripted.shoot(name), scripted.game.shooter),
    );
    expect(shooters).toEqual([0, 0, 1, 1, 0]);
    expect(scripted.game.round).toBe(2);
  });

  test('a salvo has one shot for each ship afloat, at different cells', () => {
    const scripted = new ScriptedGame({ rules: { ...CLASSIC, firing: 'salvo' } });
    expect(scripted.refusalOf(scripted.fireEntry(0, 0, 1, 2, 3, 3))).toBe('already-fired');
    const results = scripted.shoot('I1', 'I2', 'A1', 'B1', 'B2');
    expect(results.map(({ hit, sunk }) => Number(hit) + sunk.length)).toEqual([1, 2, 1, 0, 0]);
    expect(shotsDue(scripted.game)).toBe(4);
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
    const scripted = new ScriptedGame().shootEach(['I1']);
    scripted.shoot('J10');
    expect(scripted.add(scripted.fireEntry(0, 'I2')).refusalOf(report(...results))).toBe(
      'impossible-report',
    );
  });
});

describe('the end', () => {
  test('comes the moment the last ship sinks, and neither side fires again', () => {
    const scripted = new ScriptedGame().shootEach(ROWS_CELLS.slice(0, -1));
    expect(outcomeOf(scripted.game)).toBeUndefined();
    expect(scripted.refusalOf(scripted.ending(0))).toBe('impossible-ending');
    scripted.shootEach(['I2']);
    expect(outcomeOf(scripted.game)).toEqual({ by: 'sinking', winner: 0 });
    expect(scripted.refusalOf(scripted.fireEntry(0, 'J10'))).toBe('game-over');
    expect(scripted.refusalOf(scripted.fireEntry(1, 'J10'))).toBe('game-over');
    expect(due(scripted)).toEqual(['end', 'end']);
    expect(due(scripted.reveal())).toEqual([undefined, undefined]);
    expect(scripted.refusalOf(scripted.ending(0))).toBe('game-over');
  });

  test('a turn sent at the same time as a resignation needs no reply, in whichever order they arrive', () => {
    const [first, second] = [new ScriptedGame(), new ScriptedGame()];
    const [fire, resignation] = [first.fireEntry(0, 'A1'), first.ending(1, 0)];
    first.add(fire).add(resignation);
    second.add(resignation).add(fire);
    expect(first.game).toEqual(second.game);
    expect(outcomeOf(first.game)).toEqual({ by: 'resignation', winner: 0 });
    expect(due(first)).toEqual(['end', undefined]);
    expect(first.refusalOf(report(HIT))).toBe('game-over');
  });

  test('a resignation does not change a game that is already won', () => {
    const scripted = new ScriptedGame().shootEach(ROWS_CELLS);
    scripted.add(scripted.ending(0, scripted.game.turnEntries.length - 1));
    expect(outcomeOf(scripted.game)).toEqual({ by: 'sinking', winner: 0 });
  });

  test('two resignations, or one before both commitments, abandon the game', () => {
    const both = new ScriptedGame();
    both.add(both.ending(0, 0)).add(both.ending(1, 0));
    const early = new ScriptedGame({ commit: false });
    early.add(early.ending(0, 'placing')).add(early.commitment(1));
    for (const { game } of [both, early])
      expect(outcomeOf(game)).toEqual({ by: 'abandonment', winner: null });
  });

  test('a resignation cannot be dated before its own turns, or in the future', () => {
    const scripted = new ScriptedGame().shootEach(['A1']);
    for (const date of ['placing', 1, 3])
      expect(scripted.refusalOf(scripted.ending(1, date))).toBe('impossible-ending');
    expect(scripted.refusalOf(scripted.ending(1, 2))).toBeUndefined();
  });

  test('a side left with no cell to fire at has been lied to', () => {
    const rules = { ...CLASSIC, board: { rows: 1, cols: 2 }, fleet: fleetOf(1) };
    const scripted = new ScriptedGame({ rules, layouts: [[across('A1')], [across('A1')]] });
    for (const name of ['A1', 'A2']) {
      scripted.add(scripted.fireEntry(0, name)).add(report(MISS));
      scripted
        .add(scripted.fireEntry(1, name))
        .add({ ...makeReport(scripted.fleets[0]), results: [MISS] });
    }
    expect(outcomeOf(scripted.game)).toEqual({ by: 'contradiction', winner: 0 });
  });
});

test('replay, through JSON and the schemas, equals live play', () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, seed) => {
      const live = playedGame(rules, seed);
      const { header, entries } = JSON.parse(JSON.stringify(live));
      const replayed = replay(
        v.parse(HeaderSchema, header),
        v.parse(v.array(EntrySchema), entries),
      );
      expect(replayed).toEqual({ ok: true, value: live.game });
      expect(rules.torpedoes ? ['sinking', 'exhaustion'] : ['sinking']).toContain(
        outcomeOf(live.game).by,
      );
    }),
  );
});
