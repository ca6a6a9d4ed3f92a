import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sinkFleet } from '../../scripts/computer/range.ts';
import { LEVELS } from '../../src/computer/levels.ts';
import { Opponent } from '../../src/computer/opponent.ts';
import { audit } from '../../src/fleet/audit.ts';
import { findObstacle, isLegalDraft, shipCells } from '../../src/rules/layout.ts';
import { randomLayout } from '../../src/rules/random-layout.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { CLASSIC, DEEP_WATER, SALVO } from '../../src/rules/rule-sets.ts';
import { placementsOfShip } from '../../src/rules/rules.ts';
import { cases, seeds } from './support/cases.ts';
import { choices, outlookAfter } from './support/shooter-views.ts';
import { across, anyRules, cellOf, fleetOf, playedTable } from './support/table.ts';

const MANY_SEEDS = [...Array(1200).keys()];
const SENIORS = LEVELS.slice(1);

/** Sinks a fleet, showing `look` each outlook and the cells chosen from it. */
function watchGame(level, rules, layout, seed, look = () => {}) {
  const [opponent, random] = [new Opponent(level), seededRandom([seed])];
  const shoot = (view) => {
    const cells = opponent.shoot(view, random);
    look(view, cells);
    return cells;
  };
  return sinkFleet(rules, layout, shoot, random).shots;
}

describe.each(LEVELS)('the %s', (level) => {
  test('finishes any game with legal shots, and passes the audit', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), (rules, seed) => {
        const { game } = playedTable(rules, seed, level);
        expect([audit(game, 0).kind, audit(game, 1).kind]).toEqual(['verified', 'verified']);
        const shots = game.shots.map(({ side, cell }) => `${side} ${cell}`);
        if (!rules.refire) expect(new Set(shots).size).toBe(shots.length);
      }),
      cases(25),
    );
  });

  test('in Deep Water, fires again only where the answer could change', () => {
    const rules = { ...DEEP_WATER, moves: undefined };
    for (const seed of seeds(8)) {
      const shots = watchGame(level, rules, randomLayout(rules, seededRandom([seed])), seed);
      shots.forEach(({ cell, laser }, time) => {
        const before = shots
          .slice(0, time)
          .filter((shot) => shot.cell === cell && shot.laser === laser);
        // One miss may be armour. A laser's hit may hide armour at the other depth.
        expect(before.length).toBeLessThan(before.some(({ hit }) => hit) && !laser ? 1 : 2);
      });
    }
  });

  test('gives the same shots to two fleets for as long as they give the same answers', () => {
    for (const seed of seeds(6)) {
      const layout = randomLayout(CLASSIC, seededRandom([seed]));
      const shots = watchGame(level, CLASSIC, layout, seed);
      // The ship that was found last moves to another place that the shots before that never touched.
      const foundAt = layout.map((at, ship) =>
        shots.findIndex(({ cell }) => shipCells(CLASSIC, ship, at).includes(cell)),
      );
      const alike = Math.min(20, Math.max(...foundAt));
      const ship = foundAt.indexOf(Math.max(...foundAt));
      const elsewhere = placementsOfShip(CLASSIC.board, CLASSIC.fleet[ship]).find(
        ({ placement, cells }) =>
          !findObstacle(CLASSIC, layout, ship, placement) &&
          !cells.includes(shots[foundAt[ship]].cell) &&
          !shots.slice(0, alike).some(({ cell }) => cells.includes(cell)),
      );
      const other = watchGame(level, CLASSIC, layout.with(ship, elsewhere.placement), seed);
      expect(other.slice(0, alike + 1).map(({ cell }) => cell)).toEqual(
        shots.slice(0, alike + 1).map(({ cell }) => cell),
      );
      expect(other).not.toEqual(shots);
    }
  });

  test('hides a legal fleet by any rules', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), (rules, seed) => {
        expect(isLegalDraft(rules, new Opponent(level).hide(rules, seededRandom([seed])))).toBe(
          true,
        );
      }),
      cases(25),
    );
  });
});

describe.each(SENIORS)('the %s', (level) => {
  test('leaves alone a gap too small for any ship afloat', () => {
    const rules = { ...CLASSIC, board: { rows: 1, cols: 9 }, fleet: fleetOf(3) };
    expect(choices(level, outlookAfter(rules, 'A3', 'A6'))).toEqual(['A7', 'A8', 'A9']);
  });

  test.each([CLASSIC, SALVO])('never does so in a whole game of $name', (rules) => {
    for (const seed of seeds(6))
      watchGame(
        level,
        rules,
        randomLayout(rules, seededRandom([seed])),
        seed,
        ({ waters }, cells) => {
          const roomy = new Set(
            rules.fleet
              .filter((_, ship) => !waters.wrecks.some((wreck) => wreck.ship === ship))
              .flatMap((ship) => placementsOfShip(rules.board, ship))
              .filter((berth) =>
                berth.cells.every((cell) => ['unknown', 'hit'].includes(waters.marks[cell])),
              )
              .flatMap((berth) => berth.cells.filter((cell) => waters.marks[cell] === 'unknown')),
          );
          // A salvo must be fired in full, even where fewer cells have room.
          expect(cells.filter((cell) => roomy.has(cell))).toHaveLength(
            Math.min(cells.length, roomy.size),
          );
        },
      );
  });

  test('under no touching, follows hits at D9 and E9 with C9 or F9', () => {
    const chosen = choices(level, outlookAfter({ ...CLASSIC, touching: false }, 'D9!', 'E9!'));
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

test('the Cadet can reach every cell, and pays no heed to a hit', () => {
  expect(choices('Cadet', outlookAfter(CLASSIC, 'E5!'), MANY_SEEDS)).toHaveLength(99);
});

describe('the Officer', () => {
  const next = (...shots) => choices('Officer', outlookAfter(CLASSIC, ...shots));
  const count = (...shots) =>
    choices('Officer', outlookAfter(CLASSIC, ...shots), MANY_SEEDS).length;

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

  test('turns back from the first hit at a dead end, be it a miss or the edge', () => {
    expect(next('E5!', 'E6!', 'E7')).toEqual(['E4']);
    expect(next('E5!', 'E6!', 'E7', 'E4!')).toEqual(['E3']);
    expect(next('E9!', 'E10!')).toEqual(['E8']);
  });

  test('tries across a line that ends both ways with nothing sunk', () => {
    expect(next('E5!', 'E6!', 'E7', 'E4')).toEqual(['D5', 'F5']);
  });

  test('follows up the hits that a sinking leaves over', () => {
    expect(next('E5!', 'E6!', ['E7', 4, across('E6')])).toEqual(['D5', 'E4', 'F5']);
  });

  test('is back at random once no hit is left', () => {
    expect(count('E5!', ['E6', 4, across('E5')])).toBe(98);
  });

  test('in Deep Water, tries the misses beside a hit again, for armour', () => {
    const view = outlookAfter(DEEP_WATER, 'E5!', 'D5', 'E4', 'E6', 'F5', 'D5');
    expect(choices('Officer', view)).toEqual(['E4', 'E6', 'F5']);
  });
});

test('the Captain opens where ships fit in most ways, breaking ties at random', () => {
  expect(choices('Captain', outlookAfter(CLASSIC))).toEqual(['E5', 'E6', 'F5', 'F6']);
});
