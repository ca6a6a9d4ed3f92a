import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sinkFleet } from '../../scripts/computer/simulation.ts';
import { LEVELS } from '../../src/computer/levels.ts';
import { Opponent } from '../../src/computer/opponent.ts';
import { audit } from '../../src/fleet/audit.ts';
import { cellResultsOf } from '../../src/game/shot.ts';
import { findObstacle, hasOnlyLegalPlacements, shipCells } from '../../src/rules/layout.ts';
import { randomLayout } from '../../src/rules/random-layout.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { CLASSIC, DEEP_WATER, SALVO } from '../../src/rules/rule-sets.ts';
import { placementsOfShip } from '../../src/rules/rules.ts';
import { cases, seeds } from './support/cases.ts';
import { across, anyRules, cellOf, fleetOf, playedGame } from './support/scripted-game.ts';
import { choices, viewAfter } from './support/shooter-views.ts';

const MANY_SEEDS = [...Array(1200).keys()];
const LEVELS_ABOVE_CADET = LEVELS.slice(1);

/** Sinks a fleet, calling `onTurn` with each view and the cells chosen from it. */
function playGame(level, rules, layout, seed, onTurn = () => {}) {
  const [opponent, random] = [new Opponent(level), seededRandom([seed])];
  const shoot = (view) => {
    const cells = opponent.shoot(view, random);
    onTurn(view, cells);
    return cells;
  };
  return sinkFleet(rules, layout, shoot, random).shots;
}

describe.each(LEVELS)('the %s', (level) => {
  test('finishes any game with legal shots, and passes the audit', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), (rules, seed) => {
        const { game } = playedGame(rules, seed, level);
        expect([audit(game, 0).kind, audit(game, 1).kind]).toEqual(['verified', 'verified']);
        const shots = game.shots.flatMap((shot) =>
          cellResultsOf(shot).map(({ cell }) => `${shot.side} ${cell}`),
        );
        if (!rules.refire) expect(new Set(shots).size).toBe(shots.length);
      }),
      cases(25),
    );
  });

  test('in Deep Water, fires again only where the outcome could change', () => {
    const rules = { ...DEEP_WATER, moves: undefined };
    for (const seed of seeds(8)) {
      const shots = playGame(level, rules, randomLayout(rules, seededRandom([seed])), seed);
      shots.forEach(({ cell, laser }, time) => {
        const before = shots
          .slice(0, time)
          .filter((shot) => shot.cell === cell && shot.laser === laser);
        // One miss may be armour. A laser's hit may hide armour at the other depth.
        expect(before.length).toBeLessThan(before.some(({ hit }) => hit) && !laser ? 1 : 2);
      });
    }
  });

  test('gives the same shots to two fleets for as long as they give the same outcomes', () => {
    for (const seed of seeds(6)) {
      const layout = randomLayout(CLASSIC, seededRandom([seed]));
      const shots = playGame(level, CLASSIC, layout, seed);
      // The ship that was found last is moved to a placement that the earlier shots did not touch.
      const foundAt = layout.map((at, ship) =>
        shots.findIndex(({ cell }) => shipCells(CLASSIC, ship, at).includes(cell)),
      );
      const sharedShots = Math.min(20, Math.max(...foundAt));
      const ship = foundAt.indexOf(Math.max(...foundAt));
      const elsewhere = placementsOfShip(CLASSIC.board, CLASSIC.fleet[ship]).find(
        ({ placement, cells }) =>
          !findObstacle(CLASSIC, layout, ship, placement) &&
          !cells.includes(shots[foundAt[ship]].cell) &&
          !shots.slice(0, sharedShots).some(({ cell }) => cells.includes(cell)),
      );
      const other = playGame(level, CLASSIC, layout.with(ship, elsewhere.placement), seed);
      expect(other.slice(0, sharedShots + 1).map(({ cell }) => cell)).toEqual(
        shots.slice(0, sharedShots + 1).map(({ cell }) => cell),
      );
      expect(other).not.toEqual(shots);
    }
  });

  test('hides a legal fleet under any rules', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), (rules, seed) => {
        expect(
          hasOnlyLegalPlacements(
            rules,
            new Opponent(level).chooseLayout(rules, seededRandom([seed])),
          ),
        ).toBe(true);
      }),
      cases(25),
    );
  });
});

describe.each(LEVELS_ABOVE_CADET)('the %s', (level) => {
  test('does not fire into a gap too small for any ship afloat', () => {
    const rules = { ...CLASSIC, board: { rows: 1, cols: 9 }, fleet: fleetOf(3) };
    expect(choices(level, viewAfter(rules, 'A3', 'A6'))).toEqual(['A7', 'A8', 'A9']);
  });

  test.each([CLASSIC, SALVO])('fires only where a ship fits in $name', (rules) => {
    for (const seed of seeds(6))
      playGame(
        level,
        rules,
        randomLayout(rules, seededRandom([seed])),
        seed,
        ({ enemyWaters }, cells) => {
          const cellsWithRoom = new Set(
            rules.fleet
              .filter((_, ship) => !enemyWaters.wrecks.some((wreck) => wreck.ship === ship))
              .flatMap((ship) => placementsOfShip(rules.board, ship))
              .filter((option) =>
                option.cells.every((cell) => ['unknown', 'hit'].includes(enemyWaters.marks[cell])),
              )
              .flatMap((option) =>
                option.cells.filter((cell) => enemyWaters.marks[cell] === 'unknown'),
              ),
          );
          // A salvo must be fired in full, even where fewer cells have room.
          expect(cells.filter((cell) => cellsWithRoom.has(cell))).toHaveLength(
            Math.min(cells.length, cellsWithRoom.size),
          );
        },
      );
  });

  test('under no touching, follows hits at D9 and E9 with C9 or F9', () => {
    const chosen = choices(level, viewAfter({ ...CLASSIC, touching: false }, 'D9!', 'E9!'));
    expect(chosen.filter((name) => name !== 'C9' && name !== 'F9')).toEqual([]);
  });

  test('sinks two ships side by side before it searches elsewhere', () => {
    const layout = ['A1', 'J1', 'D4', 'E4', 'J9'].map(across);
    for (const seed of seeds(20)) {
      const [opponent, random] = [new Opponent(level), seededRandom([seed])];
      const opening = ['D5', 'E5'].map((name) => cellOf(name));
      const shoot = (view) => (opening.length ? [opening.shift()] : opponent.shoot(view, random));
      const { shots } = sinkFleet(CLASSIC, layout, shoot, random);
      const until = shots.findLastIndex(({ sunk }) =>
        sunk.some(({ ship }) => ship === 2 || ship === 3),
      );
      shots.slice(2, until + 1).forEach(({ cell }, index) => {
        const hits = shots.slice(0, index + 2).filter(({ hit }) => hit);
        expect(hits.some((hit) => [1, 10].includes(Math.abs(hit.cell - cell)))).toBe(true);
      });
    }
  });
});

test('the Cadet can reach every cell, and ignores hits', () => {
  expect(choices('Cadet', viewAfter(CLASSIC, 'E5!'), MANY_SEEDS)).toHaveLength(99);
});

describe('the Officer', () => {
  const next = (...shots) => choices('Officer', viewAfter(CLASSIC, ...shots));
  const count = (...shots) => choices('Officer', viewAfter(CLASSIC, ...shots), MANY_SEEDS).length;

  test('begins at random over the whole board', () => {
    expect(count()).toBe(100);
  });

  test('tries the four neighbours of a hit', () => {
    expect(next('E5!')).toEqual(['D5', 'E4', 'E6', 'F5']);
    expect(next('E5!', 'D5', 'E6')).toEqual(['E4', 'F5']);
    expect(next('B10!')).toEqual(['A10', 'B9', 'C10']);
  });

  test('goes on along the line after a second hit', () => {
    expect(next('E5!', 'E6!')).toEqual(['E7']);
    expect(next('E5!', 'E6!', 'E7!')).toEqual(['E8']);
    expect(next('E5!', 'D5!')).toEqual(['C5']);
  });

  test('turns back from the first hit after a miss or at the edge', () => {
    expect(next('E5!', 'E6!', 'E7')).toEqual(['E4']);
    expect(next('E5!', 'E6!', 'E7', 'E4!')).toEqual(['E3']);
    expect(next('E9!', 'E10!')).toEqual(['E8']);
  });

  test('tries the sides of a line of hits that has a miss at each end', () => {
    expect(next('E5!', 'E6!', 'E7', 'E4')).toEqual(['D5', 'F5']);
  });

  test('follows up the hits that remain after a ship sinks', () => {
    expect(next('E5!', 'E6!', ['E7', 4, across('E6')])).toEqual(['D5', 'E4', 'F5']);
  });

  test('fires at random again once no hit remains', () => {
    expect(count('E5!', ['E6', 4, across('E5')])).toBe(98);
  });

  test('in Deep Water, tries the misses beside a hit again, for armour', () => {
    const view = viewAfter(DEEP_WATER, 'E5!', 'D5', 'E4', 'E6', 'F5', 'D5');
    expect(choices('Officer', view)).toEqual(['E4', 'E6', 'F5']);
  });
});

test('the Captain opens at the cells that the most placements cover, breaking ties at random', () => {
  expect(choices('Captain', viewAfter(CLASSIC))).toEqual(['E5', 'E6', 'F5', 'F6']);
});
