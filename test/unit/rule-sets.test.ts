import { readdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { nextActionOf, outcomeOf, shotsDue, torpedoesLeft } from '../../src/game/game.ts';
import { restore } from '../../src/match/restore.ts';
import { hasOnlyLegalPlacements } from '../../src/rules/layout.ts';
import { nearestBoard } from '../../src/rules/nearest-board.ts';
import { randomLayout } from '../../src/rules/random-layout.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { withBackwardCompatibleName, QUICK, ruleSetOf } from '../../src/rules/rule-sets.ts';
import {
  CLASSIC,
  CUSTOM,
  DEEP_WATER,
  RULE_SETS,
  SALVO,
  SEA_BATTLE,
  TORPEDO_DRILL,
  TORPEDO_HUNT,
} from '../../src/rules/rule-sets.ts';
import { RulesSchema } from '../../src/rules/schema.ts';
import { sizeOf } from '../../src/rules/shape.ts';
import { validateRules } from '../../src/rules/validate.ts';
import {
  across,
  computerShots,
  down,
  fleetOf,
  makeHeader,
  playedGame,
  ROWS_WATER,
  ScriptedGame,
} from './support/scripted-game.ts';

const ALL = [...RULE_SETS, TORPEDO_DRILL, TORPEDO_HUNT];
const on = (rules, rows, cols) => ({ ...rules, board: { rows, cols } });

test('the rule sets are as the manual gives them', () => {
  const row = ({ name, board, fleet, touching, firing, torpedoes }) =>
    [
      name,
      `${board.rows}x${board.cols}`,
      fleet.map(({ shape }) => sizeOf(shape)).join(''),
      touching,
      torpedoes?.count ?? firing,
    ].join(' ');
  expect(ALL.map(row)).toEqual([
    'Classic 10x10 54332 true single',
    'Quick 6x6 322 true single',
    'Salvo 10x10 54332 true salvo',
    'Sea Battle 10x10 4332221111 false streak',
    'Deep Water 10x10 2345 true single',
    'Arsenal 10x10 54332 true single',
    'Custom 10x10 54332 true single',
    'Torpedo Drill 10x10 11111 true 25',
    'Torpedo Hunt 10x10 54433221 false 25',
  ]);
  for (const rules of ALL) expect(v.parse(RulesSchema, rules)).toEqual(rules);
});

test('no engine code knows a rule set by its name', () => {
  const files = ['rules', 'game', 'fleet', 'match', 'computer'].flatMap((folder) =>
    readdirSync(`src/${folder}`, { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => `src/${folder}/${file}`.replaceAll('\\', '/')),
  );
  const naming = new RegExp(
    `rule-sets|'(${ALL.map(({ name }) => name).join('|')})'|rules\\.name\\s*[=!]`,
  );
  // The first lists the ids.
  expect(files.filter((file) => naming.test(readFileSync(file, 'utf8')))).toEqual([
    'src/rules/ids.ts',
    'src/rules/rule-sets.ts',
    // It lists Quick by its name where it was sent as Custom.
    'src/match/summary.ts',
  ]);
});

describe('rules from outside', () => {
  test.each([
    ['21 ships', { fleet: fleetOf(...Array(21).fill(1)) }],
    ['no ship', { fleet: [] }],
    ['a ship of 11', { fleet: fleetOf(11) }],
    ['27 rows', { board: { rows: 27, cols: 1 } }],
    ['no columns', { board: { rows: 1, cols: 0 } }],
    ['an unknown rule', { mines: 3 }],
  ])('with %s fail the schema', (_, change) => {
    expect(v.is(RulesSchema, { ...CUSTOM, ...change })).toBe(false);
  });

  test.each([
    ['a submerged ship that no laser can be earned for', { ...DEEP_WATER, laserAfter: 4 }],
    ['armour that cannot be fired at twice', { ...CLASSIC, fleet: DEEP_WATER.fleet.slice(1, 3) }],
    ['moves behind marks that cannot be fired at again', { ...CLASSIC, moves: DEEP_WATER.moves }],
    [
      '23 torpedoes for 24 cells',
      { ...TORPEDO_HUNT, torpedoes: { count: 23, hydrophone: false, returned: false } },
    ],
  ])('with %s cannot be won, and a save with them does not open', (_, rules) => {
    expect(validateRules(rules).error).toBe('unwinnable');
    const save = (rules) => ({
      header: makeHeader(rules),
      players: [{ kind: 'person' }, { kind: 'person' }],
      rows: [],
    });
    expect([restore(save(rules)).error, restore(save(CLASSIC)).value.round]).toEqual([
      'damaged',
      1,
    ]);
  });
});

describe('boards', () => {
  test('a submerged Submarine needs no room of its own, but must fit the board', () => {
    expect([
      validateRules(on(DEEP_WATER, 2, 5)).ok,
      validateRules(on(DEEP_WATER, 1, 26)).error,
    ]).toEqual([true, 'too-small']);
  });

  test('a fleet that cannot be decided is too tight, and a board that works is still offered', () => {
    const rules = on(
      {
        ...CUSTOM,
        touching: false,
        fleet: fleetOf(10, 9, 9, 8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 1),
      },
      12,
      18,
    );
    expect(validateRules(rules).error).toBe('too-tight');
    const roomier = { ...rules, board: nearestBoard(rules) };
    expect(hasOnlyLegalPlacements(roomier, randomLayout(roomier, seededRandom([1])))).toBe(true);
  });

  test.each([on(SEA_BATTLE, 26, 26), on(DEEP_WATER, 26, 26), on(SALVO, 3, 26)])(
    'the computer places and fires on the whole of a large board: $name',
    (rules) => {
      const { game, secrets } = playedGame(rules, 3);
      expect(outcomeOf(game).by).toBe('sinking');
      expect(Math.max(...game.shots.map(({ cell }) => cell % 26))).toBeGreaterThan(22);
      expect(
        Math.max(...secrets.flatMap(({ layout }) => layout.map(({ col }) => col))),
      ).toBeGreaterThan(15);
    },
  );
});

describe('a salvo', () => {
  test('is smaller when fewer cells are left than ships afloat', () => {
    const layout = ['A1', 'A2', 'A3'].map(across);
    const scripted = new ScriptedGame({
      rules: { ...on(SALVO, 1, 5), fleet: fleetOf(1, 1, 1) },
      layouts: [layout, layout],
    });
    scripted.shoot('A1', 'A4', 'A5');
    scripted.shoot('A4', 'A5');
    expect(shotsDue(scripted.game)).toBe(2);
  });

  test('is spread by the computer, so that no two shots are side by side in open water', () => {
    const cells = computerShots(new ScriptedGame({ rules: SALVO }).game, 1);
    expect(cells).toHaveLength(5);
    expect(cells.filter((a) => cells.includes(a + 1) || cells.includes(a + 10))).toEqual([]);
  });
});

describe('torpedo games', () => {
  const DRILL = ['A1', 'A2', 'C5', 'G9', 'I1'];
  const HUNT = [
    across('A1'),
    across('C1'),
    down('A10'),
    across('E1'),
    down('F10'),
    across('G1'),
    down('F8'),
    across('I1'),
  ];
  const startGame = (rules, options) =>
    new ScriptedGame({
      rules: { ...rules, torpedoes: { ...rules.torpedoes, ...options } },
      layouts: [[], rules === TORPEDO_DRILL ? DRILL.map(across) : HUNT],
    });
  const fireAll = (scripted, names) => names.map((name) => scripted.shoot(name)[0]);

  test('nobody fires back, and a refused shot costs no torpedo', () => {
    const scripted = startGame(TORPEDO_DRILL);
    scripted.shoot('B1');
    expect([nextActionOf(scripted.game, 0), nextActionOf(scripted.game, 1)]).toEqual([
      'fire',
      undefined,
    ]);
    expect([scripted.refusalOf(scripted.fireEntry(0, 'B1')), torpedoesLeft(scripted.game)]).toEqual(
      ['already-fired', 24],
    );
  });

  test.each([true, false])(
    'the last torpedo can win, and running out loses (hydrophone: %s)',
    (hydrophone) => {
      const [won, lost] = [
        startGame(TORPEDO_DRILL, { hydrophone }),
        startGame(TORPEDO_DRILL, { hydrophone }),
      ];
      fireAll(won, [...ROWS_WATER.slice(0, 20), ...DRILL]);
      fireAll(lost, [...ROWS_WATER.slice(0, 21), ...DRILL.slice(1)]);
      expect([torpedoesLeft(won.game), outcomeOf(won.game)]).toEqual([
        0,
        { by: 'sinking', winner: 0 },
      ]);
      expect(outcomeOf(lost.game)).toEqual({ by: 'exhaustion', winner: 1 });
      expect(lost.refusalOf(lost.fireEntry(0, 'A1'))).toBe('game-over');
    },
  );

  test('the hydrophone gives rows plus columns to the nearest ship afloat, on a miss, if it is on', () => {
    const distances = (options) =>
      fireAll(startGame(TORPEDO_DRILL, options), ['D6', 'C5', 'C6']).map(
        ({ distance }) => distance,
      );
    expect(distances()).toEqual([2, undefined, 6]);
    expect(distances({ hydrophone: false })).toEqual([undefined, undefined, undefined]);
  });

  test('in Hunt a hit gives its torpedo back, unless that is off', () => {
    const left = (options) => {
      const scripted = startGame(TORPEDO_HUNT, options);
      fireAll(scripted, ['A1', 'A2', 'J5']);
      return torpedoesLeft(scripted.game);
    };
    expect([left(), left({ returned: false })]).toEqual([24, 22]);
  });

  test('the pairs in Hunt lie one each way', () => {
    const random = seededRandom([1]);
    for (let draw = 0; draw < 50; draw++) {
      const ways = randomLayout(TORPEDO_HUNT, random).map(({ rotation }) => rotation);
      expect([ways[1] + ways[2], ways[3] + ways[4], ways[5] + ways[6]]).toEqual([1, 1, 1]);
    }
    expect([
      hasOnlyLegalPlacements(TORPEDO_HUNT, HUNT),
      hasOnlyLegalPlacements(TORPEDO_HUNT, HUNT.with(6, across('I5'))),
    ]).toEqual([true, false]);
  });
});

test('Quick is offered as Custom, and known again; other custom rules stay Custom', () => {
  const offered = withBackwardCompatibleName(QUICK);
  expect([offered.name, ruleSetOf(offered)]).toEqual(['Custom', 'Quick']);
  expect(ruleSetOf({ ...offered, firing: 'salvo' })).toBe('Custom');
});
