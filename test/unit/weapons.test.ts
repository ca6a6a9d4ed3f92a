import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../src/computer/levels.ts';
import { audit } from '../../src/fleet/audit.ts';
import { makeFire, makeReport } from '../../src/fleet/fleet.ts';
import { attackerViewOf, outcomeOf } from '../../src/game/game.ts';
import { recordFormatOf } from '../../src/game/record.ts';
import { replay } from '../../src/game/replay.ts';
import { EntrySchema, HeaderSchema } from '../../src/game/schema.ts';
import { chargesOf, legalWeaponUses, unfiredCellsReached } from '../../src/game/weapon-uses.ts';
import { cellName, parseLine } from '../../src/rules/notation.ts';
import { ARSENAL, CLASSIC, RULE_SETS } from '../../src/rules/rule-sets.ts';
import { validateRules } from '../../src/rules/validate.ts';
import { areaOf, weaponResultKindOf, usesOf } from '../../src/rules/weapons.ts';
import { cases } from './support/cases.ts';
import { across, anyArmedRules, cellOf, makeHeader, playedGame } from './support/scripted-game.ts';
import { ROWS_CELLS, ScriptedGame } from './support/scripted-game.ts';

/** The ships of `ROWS` lie at the left of rows A, C, E, G and I. */
const RULES = {
  ...ARSENAL,
  board: { rows: 10, cols: 10, islands: ['D6', 'H8'].map((name) => cellOf(name)) },
};
const WATER = [...'JFB'].flatMap((row) => [10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map((col) => row + col));

const sonar = (name) => ({ weapon: 'sonar', cell: cellOf(name) });
const airStrike = (name) => ({ weapon: 'air-strike', cell: cellOf(name) });
const torpedo = (name, heading) => ({ weapon: 'torpedo', cell: cellOf(name), heading });
const names = (cells) => cells.map((cell) => cellName(RULES.board, cell)).join(' ');

/** Side 0 fires as it is told, and side 1 misses. */
class Battle extends ScriptedGame {
  constructor(misses = 0) {
    super({ rules: RULES });
    this.play(...WATER.slice(0, misses));
  }

  play(...targets) {
    for (const target of targets) {
      this.shoot(target);
      this.shoot(WATER[this.game.round - 1]);
    }
    return this;
  }

  get charges() {
    return chargesOf(attackerViewOf(this.game, 0));
  }

  get lastShot() {
    return attackerViewOf(this.game, 0).shots.at(-1);
  }

  marked(mark) {
    const { marks } = this.game.waters[1];
    return names([...marks.keys()].filter((cell) => marks[cell] === mark));
  }

  refusalOfUse(use) {
    return this.refusalOf(this.fireEntry(0, use));
  }
}

test('Arsenal has Classic’s fleet, among islands', () => {
  expect(ARSENAL.fleet).toEqual(CLASSIC.fleet);
  expect(ARSENAL.board.islands.length).toBeGreaterThan(0);
});

describe('charges', () => {
  test('every fifth miss with a shell earns one, and hits change nothing', () => {
    const battle = new Battle(4).play('A1', 'A2');
    expect(battle.charges).toEqual({ held: 0, misses: 4 });
    expect(battle.play('D1').charges).toEqual({ held: 1, misses: 0 });
  });

  test('a side holds at most two, and misses do not count while it does', () => {
    const battle = new Battle(14);
    expect(battle.charges).toEqual({ held: 2, misses: 0 });
    expect(battle.play(sonar('A1'), 'D1').charges).toEqual({ held: 1, misses: 1 });
  });

  test('a weapon costs one and takes the turn, and its misses earn nothing', () => {
    const battle = new Battle(7);
    battle.shoot(torpedo('B1', 'E'));
    expect([battle.charges, battle.game.shooter]).toEqual([{ held: 0, misses: 2 }, 1]);
  });

  test('the reducer refuses a weapon with no charge, or one that the rules lack', () => {
    expect(new Battle(4).refusalOfUse(sonar('A1'))).toBe('no-charge');
    const classic = new ScriptedGame().shootEach(WATER.slice(10, 15));
    classic.shoot('J1');
    expect(classic.refusalOf(classic.fireEntry(0, sonar('A1')))).toBe('not-in-rules');
  });

  test('weapons go only with one shot a turn', () => {
    for (const change of [{ firing: 'salvo' }, { firing: 'streak' }, { refire: true }])
      expect(validateRules({ ...ARSENAL, ...change }).error).toBe('unwinnable');
  });
});

describe('sonar', () => {
  test('counts the undamaged ship cells around it, and harms nothing', () => {
    const battle = new Battle(5).play('A1');
    const before = [battle.game.waters[1].marks, battle.fleets[1].shipStates];
    expect(battle.play(sonar('B2')).lastShot.weaponUse.count).toBe(7);
    expect([battle.game.waters[1].marks, battle.fleets[1].shipStates]).toEqual(before);
  });

  test('its area and number stay, and the number never changes', () => {
    const battle = new Battle(5).play(sonar('J2'));
    const { weaponUse: use } = battle.lastShot;
    expect([use.count, names(use.reach)]).toEqual([2, 'H1 H2 H3 I1 I2 I3 I4 J1 J2 J3 J4']);
    expect(attackerViewOf(battle.play('I1', 'I2').game, 0).shots.at(-3).weaponUse).toEqual(use);
  });

  test('a zero marks the untried cells as water', () => {
    const battle = new Battle(5).play(sonar('I9'));
    expect(battle.marked('clear')).toBe('G8 G9 G10 H7 H9 H10 I7 I8 I9 I10');
    expect(battle.refusalOf(battle.fireEntry(0, 'I9'))).toBe('already-fired');
  });
});

describe('an air strike', () => {
  test('fires at a cell and its four diagonal neighbours', () => {
    const battle = new Battle(5).play(airStrike('B3'));
    expect(battle.marked('hit')).toBe('A2 A4 C2 C4');
    expect(battle.marked('miss')).toContain('B3');
  });

  test.each([
    ['off the board', 'A1', 'A1 B2'],
    ['land', 'C5', 'B4 B6 C5 D4'],
    ['land, even under its middle', 'D6', 'C5 C7 E5 E7'],
    ['already fired at', 'I6', 'H5 H7 I6 J5'],
  ])('leaves out what is %s', (_, aim, struck) => {
    const { cellResults } = new Battle(5).play(airStrike(aim)).lastShot.weaponUse;
    expect(names(cellResults.map(({ cell }) => cell))).toBe(struck);
  });
});

describe('a torpedo', () => {
  const run = (battle, use) =>
    names(battle.play(use).lastShot.weaponUse.cellResults.map(({ cell }) => cell));

  test.each([
    ['A10', 'W', 'A10 A9 A8 A7 A6 A5'],
    ['A1', 'E', 'A1'],
    ['J3', 'N', 'J3 I3 H3 G3'],
    ['A5', 'S', 'A5'],
  ])(
    'from %s heading %s runs until it hits, and the water that it crossed is missed',
    (from, heading, cells) => {
      const battle = new Battle(5);
      expect(run(battle, torpedo(from, heading))).toBe(cells);
      expect(battle.marked('hit')).toBe(cells.split(' ').at(-1));
      for (const cell of cells.split(' ').slice(0, -1))
        expect(battle.marked('miss').split(' ')).toContain(cell);
    },
  );

  test('passes damaged cells and wrecks', () => {
    const battle = new Battle(5).play('I1', 'I2', 'G1');
    expect(run(battle, torpedo('J1', 'N'))).toBe('J1 H1 F1 E1');
  });

  test('stops at an island, or at the far edge', () => {
    expect(run(new Battle(5), torpedo('D1', 'E'))).toBe('D1 D2 D3 D4 D5');
    expect(run(new Battle(5), torpedo('B10', 'W'))).toBe('B10 B9 B8 B7 B6 B5 B4 B3 B2 B1');
  });

  test('is launched from an edge, inwards', () => {
    for (const use of [
      torpedo('B2', 'E'),
      torpedo('B1', 'W'),
      torpedo('B1', undefined),
      { ...sonar('B1'), heading: 'E' },
    ])
      expect(new Battle(5).refusalOfUse(use)).toBe('off-board');
    expect(usesOf(RULES.board, 'torpedo')).toHaveLength(40);
  });

  test.each([
    ['b', 'B1', 'E'],
    ['row B', 'B1', 'E'],
    ['7', 'A7', 'S'],
    ['column ７', 'A7', 'S'],
    ['J1-A1', 'J1', 'N'],
    ['b10 to b1', 'B10', 'W'],
    ['A1 B2', undefined],
    ['B7', undefined],
  ])('typed as %s it starts at %s', (text, from, heading) => {
    const { row, col } = from ? across(from) : {};
    expect(parseLine(text).value).toEqual(from && { from: { row, col }, heading });
  });
});

test('the reach that is previewed is the one that is fired at', () => {
  const battle = new Battle(5);
  const use = airStrike('I6');
  expect(battle.fireEntry(0, use).cells).toEqual(
    unfiredCellsReached(attackerViewOf(battle.game, 0), use),
  );
  const wider = makeFire(battle.fleets[0], { use, cells: [...areaOf(RULES.board, use), 0] });
  expect(battle.refusalOf(wider)).toBe('wrong-reach');
});

test('a use that could learn nothing is refused and not spent', () => {
  const battle = new Battle(10).play(sonar('A1'), 'A1');
  for (const use of [torpedo('J1', 'E'), sonar('A1')])
    expect(battle.refusalOfUse(use)).toBe('learns-nothing');
  expect(battle.charges.held).toBe(1);
  expect(battle.refusalOfUse(sonar('A2'))).toBeUndefined();
});

test('the other side sees which weapon was used and where, and the seal covers both', () => {
  const battle = new Battle(5);
  const fire = battle.fireEntry(0, torpedo('B1', 'E'));
  expect(v.parse(EntrySchema, fire).use).toEqual(torpedo('B1', 'E'));
  const forged = { ...fire, seal: makeFire(battle.fleets[0], { cells: fire.cells }).seal };
  battle
    .add(forged)
    .add(makeReport(battle.fleets[1]))
    .add(battle.ending(0, battle.game.turnEntries.length));
  expect(audit(battle.game, 0)).toEqual({ kind: 'contradicted', fault: 'seal', round: 6 });
});

test('only a game with islands or weapons takes the second format', () => {
  expect(RULE_SETS.filter((rules) => recordFormatOf(rules) === 2)).toEqual([ARSENAL]);
  for (const rules of [
    { ...ARSENAL, board: CLASSIC.board },
    { ...CLASSIC, board: RULES.board },
  ]) {
    expect(v.is(HeaderSchema, makeHeader(rules))).toBe(true);
    expect(v.is(HeaderSchema, { ...makeHeader(rules), format: 1 })).toBe(false);
  }
});

test('a weapon can end the game', () => {
  const battle = new Battle(5).play(...ROWS_CELLS.slice(0, -1));
  battle.shoot(torpedo('I1', 'E'));
  expect(outcomeOf(battle.game)).toEqual({ by: 'sinking', winner: 0 });
});

describe('on any map, board and weapons', () => {
  const anyGame = fc
    .tuple(anyArmedRules, fc.nat(), fc.constantFrom(...LEVELS))
    .map(([rules, seed, level]) => playedGame(rules, seed, level));

  /** The game again up to its entry number `length`. */
  function upTo({ header, secrets, entries }, length) {
    const layouts = secrets.map(({ layout }) => layout);
    const again = new ScriptedGame({ ...header, layouts, commit: false });
    for (const entry of entries.slice(0, length)) again.add(entry);
    return again;
  }

  /** Gives each false answer to the first use that reports in this way. Each must be refused or fail the audit. */
  function expectLiesCaught(reports, liesFor) {
    let caught = 0;
    fc.assert(
      fc.property(anyGame, (played) => {
        const at = played.entries.findIndex(
          ({ use }) => use && weaponResultKindOf(use) === reports,
        );
        if (at < 0) return;
        const [fire, truth] = played.entries.slice(at);
        for (const lie of liesFor(fire, truth)) {
          const cheat = upTo(played, at + 1);
          if (cheat.refusalOf(lie)) continue;
          const { round } = cheat.game;
          cheat.add(lie).add(cheat.ending(lie.side, cheat.game.turnEntries.length));
          expect(audit(cheat.game, lie.side)).toEqual({
            kind: 'contradicted',
            fault: 'answer',
            round,
          });
          caught++;
        }
      }),
      cases(240),
    );
    expect(caught).toBeGreaterThan(20);
  }

  test('games end, replay equals live play, and honest games pass the audit', () => {
    fc.assert(
      fc.property(anyGame, ({ game, header, entries }) => {
        expect(outcomeOf(game).by).toBe('sinking');
        const stored = entries.map((entry) =>
          v.parse(EntrySchema, JSON.parse(JSON.stringify(entry))),
        );
        expect(replay(header, stored).value).toEqual(game);
        for (const side of [0, 1]) expect(audit(game, side)).toEqual({ kind: 'verified' });
      }),
      cases(400),
    );
  });

  test('a false sonar count is caught', () => {
    expectLiesCaught('count', ({ cells }, truth) =>
      [...Array(cells.length + 2).keys()]
        .filter((count) => count !== truth.count)
        .map((count) => ({ ...truth, count })),
    );
  });

  test('a torpedo that stops in the wrong place is caught', () => {
    const [miss, hit] = [false, true].map((hit) => ({ hit, sunk: [] }));
    expectLiesCaught('first-hit', ({ cells }, truth) =>
      cells
        .flatMap((_, passed) => [miss, hit].map((last) => [...Array(passed).fill(miss), last]))
        .filter((results) => JSON.stringify(results) !== JSON.stringify(truth.results))
        .map((results) => ({ ...truth, results })),
    );
  });

  test('an unearned charge is caught', () => {
    let caught = 0;
    fc.assert(
      fc.property(anyGame, (played) => {
        const { board, weapons } = played.header.rules;
        const again = upTo(played, 2);
        // Counted here afresh, and not by the engine.
        const [held, misses] = [
          [0, 0],
          [0, 0],
        ];
        for (const [index, entry] of played.entries.entries()) {
          if (entry.type === 'fire') {
            const { side } = entry;
            if (held[side] === 0) {
              const fire = again.fireEntry(side, usesOf(board, weapons.kinds[0])[0]);
              expect(again.refusalOf(fire)).toBe('no-charge');
              expect(legalWeaponUses(attackerViewOf(again.game, side))).toEqual([]);
              caught++;
            }
            if (entry.use) held[side]--;
            else if (!played.entries[index + 1].results[0].hit && held[side] < weapons.maxCharges)
              held[side] += Number(++misses[side] % weapons.missesPerCharge === 0);
          }
          if (index >= 2) again.add(entry);
        }
      }),
      cases(120),
    );
    expect(caught).toBeGreaterThan(100);
  });
});
