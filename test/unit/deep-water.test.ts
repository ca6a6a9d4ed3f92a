import { describe, expect, test } from 'vitest';
import { audit } from '../../src/fleet/audit.ts';
import { moveFleet } from '../../src/fleet/fleet.ts';
import { moveShips } from '../../src/fleet/ship-state.ts';
import { outcomeOf } from '../../src/game/game.ts';
import { findObstacle, hasOnlyLegalPlacements, shipCells } from '../../src/rules/layout.ts';
import { cellName, formatCoordinate } from '../../src/rules/notation.ts';
import { DEEP_WATER } from '../../src/rules/rule-sets.ts';
import { rotationsOf } from '../../src/rules/shape.ts';
import {
  across,
  cellOf,
  computerChoice,
  computerShots,
  DEEP_FLEET,
  ScriptedGame,
} from './support/scripted-game.ts';

const [MINESWEEPER, DESTROYER, BATTLESHIP, SUBMARINE] = [0, 1, 2, 3];
const submerged = (name) => ({ ...across(name), submerged: true });
const startGame = (layout = DEEP_FLEET) =>
  new ScriptedGame({ rules: DEEP_WATER, layouts: [DEEP_FLEET, layout] });
const markAt = ({ game }, name) => game.waters[1].marks[cellOf(name)];

/** Side 0 fires at each cell while side 1 fires into a corner. Returns the answers in words. */
function answers(scripted, names) {
  return names
    .split(' ')
    .map((name) => {
      if (scripted.game.shooter === 1) scripted.shoot('J10');
      const [{ hit, sunk }] = scripted.shoot(name);
      return (
        sunk.map(({ ship }) => DEEP_WATER.fleet[ship].name).join('+') || (hit ? 'hit' : 'miss')
      );
    })
    .join(' ');
}

/** Side 1 has sunk two ships, and is to fire. */
function withMovesEarned(layout) {
  const scripted = startGame(layout);
  for (const name of ['B2', 'D3', 'D3']) {
    scripted.shoot('J10');
    scripted.shoot(name);
  }
  scripted.shoot('J10');
  return scripted;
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
    expect(hasOnlyLegalPlacements(DEEP_WATER, DEEP_FLEET.with(DESTROYER, submerged('J7')))).toBe(
      false,
    );
  });
});

describe('firing', () => {
  test('the quarters sink a ship at once; armour answers the first shot as a miss, laser or not', () => {
    expect(answers(startGame(), 'B3 B2')).toBe('hit Minesweeper');
    expect(answers(startGame(), 'D2 D4 D3 D3 F4 F4')).toBe(
      'hit hit miss Destroyer miss Battleship',
    );
  });

  test('an ordinary shot misses a submerged Submarine, armour and all, and hits a surfaced one', () => {
    expect(answers(startGame(), 'I2 I5 I5 B2 I2 I5 I5')).toBe(
      'miss miss miss Minesweeper hit miss Submarine',
    );
    expect(answers(startGame(DEEP_FLEET.with(SUBMARINE, across('H2'))), 'H4 I5 I5')).toBe(
      'hit miss Submarine',
    );
  });

  test('the laser comes with the first sinking, and each shot records its weapon', () => {
    const scripted = startGame();
    answers(scripted, 'B3 B2 A1');
    expect(scripted.game.shots.map(({ laser }) => laser)).toEqual([
      false,
      false,
      false,
      false,
      true,
    ]);
  });

  test('one laser shot sinks a ship and the Submarine under it, and no depth is reported', () => {
    const scripted = startGame(DEEP_FLEET.with(SUBMARINE, submerged('E1')));
    expect(answers(scripted, 'B2 F4 F4')).toBe('Minesweeper miss Battleship+Submarine');
    expect(JSON.stringify(scripted.game.turnEntries)).not.toContain('submerged');
  });

  test('any cell may be fired at again, and shows its latest answer', () => {
    const scripted = startGame();
    expect(answers(scripted, 'F2 F2 I2')).toBe('hit hit miss');
    expect([markAt(scripted, 'F2'), markAt(scripted, 'I2')]).toEqual(['hit', 'miss']);
    answers(scripted, 'B2 I2');
    expect(markAt(scripted, 'I2')).toBe('hit');
  });

  test('a wreck answers miss and stays a wreck, while a live ship below it still answers', () => {
    const scripted = startGame(DEEP_FLEET.with(SUBMARINE, submerged('A3')));
    expect(answers(scripted, 'B2 B2 B3')).toBe('Minesweeper miss hit');
    expect([markAt(scripted, 'B2'), markAt(scripted, 'B3')]).toEqual(['sunk', 'hit']);
  });
});

describe('moving', () => {
  const shipStates = (layout, sunk = []) =>
    layout.map((placement, ship) => ({ placement, hitParts: [], sunk: sunk.includes(ship) }));
  const after = (heading, ...fleet) =>
    moveShips(DEEP_WATER, shipStates(...fleet), heading)
      ?.map(({ placement }) => formatCoordinate(placement))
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
    const scripted = withMovesEarned();
    scripted.shoot('J10');
    expect(answers(scripted, 'F4')).toBe('miss');
    scripted.shoot('J10');
    expect(answers(scripted, 'F2')).toBe('hit');
    scripted.fleetMove('S').shoot('J10');
    expect(markAt(scripted, 'F2')).toBe('hit');
    expect(answers(scripted, 'F2 G4')).toBe('miss Battleship');
  });

  test('a move before two sinkings, a third move, and one that shifts nothing are refused', () => {
    expect(moveFleet(startGame().fleets[1], 'N').error).toBe('not-earned');
    const scripted = withMovesEarned([...['A1', 'A3', 'A6'].map(across), submerged('A1')]);
    expect([moveFleet(scripted.fleets[1], 'N').error, scripted.fleets[1].movesLeft]).toEqual([
      'no-room',
      2,
    ]);
    for (let move = 0; move < 2; move++) {
      scripted.fleetMove('S').shoot('J10');
      scripted.shoot('J10');
    }
    expect(moveFleet(scripted.fleets[1], 'S').error).toBe('none-left');
  });

  const verdict = (scripted) =>
    audit(scripted.add(scripted.ending(1, scripted.game.turnEntries.length)).game, 1);

  test('the audit passes two moves, and catches a third and an early one', () => {
    const moved = (count, scripted = withMovesEarned()) => {
      for (let move = 0; move < count; move++) {
        scripted.fleetMove('E').shoot('J10');
        scripted.shoot('J10');
      }
      return verdict(scripted);
    };
    expect(moved(2)).toEqual({ kind: 'verified' });
    expect(moved(3)).toEqual({ kind: 'contradicted', fault: 'move', round: 6 });
    expect(moved(1, startGame().shootEach(['J10']))).toEqual({
      kind: 'contradicted',
      fault: 'move',
      round: 1,
    });
  });

  test('the audit catches a move made after seeing the shot', () => {
    const scripted = withMovesEarned();
    scripted.shoot('J10');
    scripted.fleets[1] = moveFleet(scripted.fleets[1], 'E').value;
    expect(answers(scripted, 'F2')).toBe('miss');
    expect(verdict(scripted)).toEqual({ kind: 'contradicted', fault: 'answer', round: 5 });
  });
});

describe('the computer', () => {
  test.each([1, 2, 3, 4, 5])(
    'sinks a fleet that moves whenever it is found, Submarine and all (seed %i)',
    (seed) => {
      const scripted = withMovesEarned();
      while (!outcomeOf(scripted.game) && scripted.game.round < 400) {
        const found = scripted.game.shots.at(-1).hit && moveFleet(scripted.fleets[1], 'E').ok;
        scripted.fleetMove(found ? 'E' : 'hold').shoot('J10');
        scripted.shoot(...computerShots(scripted.game, seed));
      }
      expect([outcomeOf(scripted.game), scripted.fleets[1].movesLeft]).toEqual([
        { by: 'sinking', winner: 0 },
        0,
      ]);
    },
  );

  test('goes back for armour between two hits', () => {
    const scripted = startGame();
    answers(scripted, 'D2 D3 D4 D1 D5 C2 C3 C4 E2 E3 E4');
    scripted.shoot('J10');
    expect(computerShots(scripted.game, 1)).toEqual([cellOf('D3')]);
  });

  test('moves its own fleet when a ship has been found, and not before', () => {
    const scripted = withMovesEarned();
    expect(computerChoice(scripted.game, 1, ['W']).fleetMove).toBe('hold');
    scripted.shoot('J10');
    scripted.shoot('F2');
    expect(computerChoice(scripted.game, 1, ['W']).fleetMove).toBe('W');
  });
});
