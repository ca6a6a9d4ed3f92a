import { describe, expect, test } from 'vitest';
import { audit } from '../../src/fleet/audit.ts';
import { moveFleet } from '../../src/fleet/fleet.ts';
import { moveShips } from '../../src/fleet/ship-state.ts';
import { outcomeOf } from '../../src/game/game.ts';
import { findObstacle, isLegalDraft, shipCells } from '../../src/rules/layout.ts';
import { cellName, makeCoordinate } from '../../src/rules/notation.ts';
import { DEEP_WATER } from '../../src/rules/rule-sets.ts';
import { rotationsOf } from '../../src/rules/shape.ts';
import {
  across,
  cellOf,
  computerChoice,
  computerShots,
  DEEP_FLEET,
  Table,
} from './support/table.ts';

const [MINESWEEPER, DESTROYER, BATTLESHIP, SUBMARINE] = [0, 1, 2, 3];
const submerged = (name) => ({ ...across(name), submerged: true });
const tableFor = (layout = DEEP_FLEET) =>
  new Table({ rules: DEEP_WATER, layouts: [DEEP_FLEET, layout] });
const markAt = ({ game }, name) => game.waters[1].marks[cellOf(name)];

/** Side 0 fires at each cell while side 1 fires into a corner. Returns the answers in words. */
function answers(table, names) {
  return names
    .split(' ')
    .map((name) => {
      if (table.game.shooter === 1) table.shoot('J10');
      const [{ hit, sunk }] = table.shoot(name);
      return (
        sunk.map(({ ship }) => DEEP_WATER.fleet[ship].name).join('+') || (hit ? 'hit' : 'miss')
      );
    })
    .join(' ');
}

/** Side 1 has sunk two ships, and is to fire. */
function withMovesEarned(layout) {
  const table = tableFor(layout);
  for (const name of ['B2', 'D3', 'D3']) {
    table.shoot('J10');
    table.shoot(name);
  }
  table.shoot('J10');
  return table;
}

describe('placing', () => {
  test('ships have four rotations, and the quarters turn with them', () => {
    expect(DEEP_WATER.fleet.map(({ shape }) => rotationsOf(shape).length)).toEqual([4, 2, 4, 4]);
    const quarters = (rotation) =>
      cellName(
        DEEP_WATER.board,
        shipCells(DEEP_WATER, SUBMARINE, { row: 0, col: 0, rotation }).at(-1),
      );
    expect([0, 1, 2, 3].map(quarters)).toEqual(['B4', 'D1', 'A1', 'A2']);
  });

  test('only a submerged Submarine may lie under another ship', () => {
    expect(findObstacle(DEEP_WATER, DEEP_FLEET, SUBMARINE, submerged('E2'))).toBeUndefined();
    expect(findObstacle(DEEP_WATER, DEEP_FLEET, SUBMARINE, across('E2'))).toEqual({
      reason: 'overlaps',
      other: BATTLESHIP,
    });
    expect(isLegalDraft(DEEP_WATER, DEEP_FLEET.with(DESTROYER, submerged('J7')))).toBe(false);
  });
});

describe('firing', () => {
  test('the quarters sink a ship at once; armour answers the first shot as a miss, laser or not', () => {
    expect(answers(tableFor(), 'B3 B2')).toBe('hit Minesweeper');
    expect(answers(tableFor(), 'D2 D4 D3 D3 F4 F4')).toBe('hit hit miss Destroyer miss Battleship');
  });

  test('an ordinary shot misses a submerged Submarine, armour and all, and hits a surfaced one', () => {
    expect(answers(tableFor(), 'I2 I5 I5 B2 I2 I5 I5')).toBe(
      'miss miss miss Minesweeper hit miss Submarine',
    );
    expect(answers(tableFor(DEEP_FLEET.with(SUBMARINE, across('H2'))), 'H4 I5 I5')).toBe(
      'hit miss Submarine',
    );
  });

  test('the laser comes with the first sinking, and each shot records its weapon', () => {
    const table = tableFor();
    answers(table, 'B3 B2 A1');
    expect(table.game.shots.map(({ laser }) => laser)).toEqual([false, false, false, false, true]);
  });

  test('one laser shot sinks a ship and the Submarine under it, and no depth is told', () => {
    const table = tableFor(DEEP_FLEET.with(SUBMARINE, submerged('E1')));
    expect(answers(table, 'B2 F4 F4')).toBe('Minesweeper miss Battleship+Submarine');
    expect(JSON.stringify(table.game.turns)).not.toContain('submerged');
  });

  test('any cell may be fired at again, and shows its latest answer', () => {
    const table = tableFor();
    expect(answers(table, 'F2 F2 I2')).toBe('hit hit miss');
    expect([markAt(table, 'F2'), markAt(table, 'I2')]).toEqual(['hit', 'miss']);
    answers(table, 'B2 I2');
    expect(markAt(table, 'I2')).toBe('hit');
  });

  test('a wreck answers miss and stays a wreck, while a live ship below it still answers', () => {
    const table = tableFor(DEEP_FLEET.with(SUBMARINE, submerged('A3')));
    expect(answers(table, 'B2 B2 B3')).toBe('Minesweeper miss hit');
    expect([markAt(table, 'B2'), markAt(table, 'B3')]).toEqual(['sunk', 'hit']);
  });
});

describe('moving', () => {
  const shipStates = (layout, sunk = []) =>
    layout.map((placement, ship) => ({ placement, struck: [], sunk: sunk.includes(ship) }));
  const after = (heading, ...fleet) =>
    moveShips(DEEP_WATER, shipStates(...fleet), heading)
      ?.map(({ placement }) => makeCoordinate(placement))
      .join(' ');

  test('every ship afloat goes one cell', () => {
    expect(['N', 'E', 'S', 'W'].map((heading) => after(heading, DEEP_FLEET))).toEqual([
      'A2 C2 E2 G2',
      'B3 D3 F3 H3',
      'C2 E2 G2 I2',
      'B1 D1 F1 H1',
    ]);
  });

  test('the Submarine keeps its depth', () => {
    expect(moveShips(DEEP_WATER, shipStates(DEEP_FLEET), 'E')[SUBMARINE].placement).toEqual(
      submerged('H3'),
    );
  });

  test('a ship at the edge stays and holds back those behind it, in any order of ships', () => {
    expect(after('N', [...['A1', 'B1', 'F1'].map(across), submerged('B1')])).toBe('A1 B1 E1 A1');
    expect(after('N', [...['C1', 'B1', 'A1'].map(across), across('H1')])).toBe('C1 B1 A1 G1');
  });

  test('a wreck stays, and stops only a ship at its own depth', () => {
    expect(after('N', [...['B1', 'C1', 'F1'].map(across), submerged('B1')], [MINESWEEPER])).toBe(
      'B1 C1 E1 A1',
    );
    expect(after('N', [...['D1', 'F1', 'H1'].map(across), submerged('B1')], [SUBMARINE])).toBe(
      'C1 E1 G1 B1',
    );
  });

  test('damage travels with the ship, and the opponent’s marks stay', () => {
    const table = withMovesEarned();
    table.shoot('J10');
    expect(answers(table, 'F4')).toBe('miss');
    table.shoot('J10');
    expect(answers(table, 'F2')).toBe('hit');
    table.order('S').shoot('J10');
    expect(markAt(table, 'F2')).toBe('hit');
    expect(answers(table, 'F2 G4')).toBe('miss Battleship');
  });

  test('a move before two sinkings, a third move, and one that shifts nothing are refused', () => {
    expect(moveFleet(tableFor().fleets[1], 'N')).toBe('not-earned');
    const table = withMovesEarned([...['A1', 'A3', 'A6'].map(across), submerged('A1')]);
    expect([moveFleet(table.fleets[1], 'N'), table.fleets[1].movesLeft]).toEqual(['no-room', 2]);
    for (let move = 0; move < 2; move++) {
      table.order('S').shoot('J10');
      table.shoot('J10');
    }
    expect(moveFleet(table.fleets[1], 'S')).toBe('none-left');
  });

  const verdict = (table) => audit(table.add(table.ending(1, table.game.turns.length)).game, 1);

  test('the audit passes two moves, and catches a third and an early one', () => {
    const moved = (count, table = withMovesEarned()) => {
      for (let move = 0; move < count; move++) {
        table.order('E').shoot('J10');
        table.shoot('J10');
      }
      return verdict(table);
    };
    expect(moved(2)).toEqual({ kind: 'verified' });
    expect(moved(3)).toEqual({ kind: 'contradicted', fault: 'move', round: 6 });
    expect(moved(1, tableFor().volley(['J10']))).toEqual({
      kind: 'contradicted',
      fault: 'move',
      round: 1,
    });
  });

  test('the audit catches a move made after seeing the shot', () => {
    const table = withMovesEarned();
    table.shoot('J10');
    table.fleets[1] = moveFleet(table.fleets[1], 'E');
    expect(answers(table, 'F2')).toBe('miss');
    expect(verdict(table)).toEqual({ kind: 'contradicted', fault: 'answer', round: 5 });
  });
});

describe('the computer', () => {
  test.each([1, 2, 3, 4, 5])(
    'sinks a fleet that moves whenever it is found, Submarine and all (seed %i)',
    (seed) => {
      const table = withMovesEarned();
      while (!outcomeOf(table.game) && table.game.round < 400) {
        const found =
          table.game.shots.at(-1).hit && typeof moveFleet(table.fleets[1], 'E') === 'object';
        table.order(found ? 'E' : 'hold').shoot('J10');
        table.shoot(...computerShots(table.game, seed));
      }
      expect([outcomeOf(table.game), table.fleets[1].movesLeft]).toEqual([
        { by: 'sinking', winner: 0 },
        0,
      ]);
    },
  );

  test('goes back for armour between two hits', () => {
    const table = tableFor();
    answers(table, 'D2 D3 D4 D1 D5 C2 C3 C4 E2 E3 E4');
    table.shoot('J10');
    expect(computerShots(table.game, 1)).toEqual([cellOf('D3')]);
  });

  test('moves its own fleet when a ship has been found, and not before', () => {
    const table = withMovesEarned();
    expect(computerChoice(table.game, 1, ['W']).order).toBe('hold');
    table.shoot('J10');
    table.shoot('F2');
    expect(computerChoice(table.game, 1, ['W']).order).toBe('W');
  });
});
