import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packFleet } from '../../src/rules/fit.ts';
import {
  findObstacle,
  hasOnlyLegalPlacements,
  shipCells,
  rotatedPlacement,
} from '../../src/rules/layout.ts';
import { nearestBoard } from '../../src/rules/nearest-board.ts';
import { randomLayout } from '../../src/rules/random-layout.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { CLASSIC } from '../../src/rules/rule-sets.ts';
import { footprint, rotationsOf, sizeOf } from '../../src/rules/shape.ts';
import { cases } from './support/cases.ts';
import { across, anyRules, cellOf, down, fleetOf, ROWS } from './support/scripted-game.ts';

const EMPTY = [null, null, null, null, null];
const APART = { ...CLASSIC, touching: false };
const TEN_SHIPS = { ...APART, fleet: fleetOf(4, 3, 3, 2, 2, 2, 1, 1, 1, 1) };
const on = (rules, rows, cols) => ({ ...rules, board: { rows, cols } });
const cellsOf = (rules, layout) => layout.map((at, ship) => shipCells(rules, ship, at));

describe('placing', () => {
  test('a Carrier fits across from A6, and from A7 does not wrap into row B', () => {
    expect(findObstacle(CLASSIC, EMPTY, 0, across('A6'))).toBeUndefined();
    expect(findObstacle(CLASSIC, EMPTY, 0, across('A7'))).toEqual({ reason: 'off-board' });
    expect(findObstacle(CLASSIC, EMPTY, 0, down('F10'))).toBeUndefined();
    expect(findObstacle(CLASSIC, EMPTY, 0, down('G10'))).toEqual({ reason: 'off-board' });
    expect(findObstacle(CLASSIC, EMPTY, 0, across('A0'))).toEqual({ reason: 'off-board' });
  });

  test('an overlap names the other ship, and a ship is not in its own way', () => {
    expect(findObstacle(CLASSIC, ROWS, 4, down('B2'))).toEqual({ reason: 'overlaps', other: 1 });
    expect(findObstacle(CLASSIC, ROWS, 0, across('A2'))).toBeUndefined();
  });

  test('no touching includes corners', () => {
    expect(findObstacle(CLASSIC, ROWS, 4, across('B6'))).toBeUndefined();
    expect(findObstacle(APART, ROWS, 4, across('B6'))).toEqual({ reason: 'touches', other: 0 });
    expect(findObstacle(APART, ROWS, 4, across('B7'))).toBeUndefined();
  });

  test('each ship is placed exactly once', () => {
    expect(hasOnlyLegalPlacements(CLASSIC, ROWS)).toBe(true);
    expect(hasOnlyLegalPlacements(CLASSIC, ROWS.slice(1))).toBe(false);
    expect(hasOnlyLegalPlacements(CLASSIC, [...ROWS, across('J1')])).toBe(false);
  });

  test('a ship turns about its centre, or into the nearest free place, or not at all', () => {
    expect(rotatedPlacement(CLASSIC, EMPTY, 0, across('E3'))).toEqual(down('C5'));
    expect(rotatedPlacement(CLASSIC, EMPTY, 1, down('D4'))).toEqual(across('E3'));
    expect(rotatedPlacement(CLASSIC, ROWS, 0, ROWS[0])).toEqual(down('A5'));
    expect(rotatedPlacement(on(CLASSIC, 4, 10), EMPTY, 0, across('A1'))).toBeUndefined();
  });

  test('a shape that is not straight keeps its form in four rotations', () => {
    const shape = ['..#.', '####'];
    const outline = (rotation) =>
      footprint(shape, { row: 0, col: 0, rotation })
        .map(({ row, col }) => `${row}${col}`)
        .join(' ');
    expect(rotationsOf(shape).map(outline)).toEqual([
      '02 10 11 12 13',
      '21 00 10 20 30',
      '11 03 02 01 00',
      '10 31 21 11 01',
    ]);
  });
});

describe('fitting', () => {
  test.each([
    [CLASSIC, 4, 5],
    [CLASSIC, 1, 17],
    [APART, 5, 7],
    [TEN_SHIPS, 7, 7],
  ])('a tight board that fits gets varied legal layouts (%#)', (fleet, rows, cols) => {
    const rules = on(fleet, rows, cols);
    const layouts = [1, 2, 3, 4].map((seed) => randomLayout(rules, seededRandom([seed])));
    for (const layout of [packFleet(rules).value, ...layouts])
      expect(hasOnlyLegalPlacements(rules, layout)).toBe(true);
    expect(new Set(layouts.map((layout) => JSON.stringify(layout))).size).toBeGreaterThan(1);
  });

  test('the nearest board that works is offered', () => {
    expect(nearestBoard(on(CLASSIC, 4, 4))).toEqual({ rows: 4, cols: 5 });
    expect(nearestBoard(on(CLASSIC, 1, 1))).toEqual({ rows: 4, cols: 5 });
    expect(nearestBoard(on(CLASSIC, 2, 8))).toEqual({ rows: 3, cols: 8 });
  });
});

describe('random layouts', () => {
  test('are legal on any rules', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), (rules, seed) => {
        const layout = randomLayout(rules, seededRandom([seed]));
        // Judged from the positions alone, without the engine's own check.
        const parts = layout.flatMap((at, ship) =>
          footprint(rules.fleet[ship].shape, at).map((part) => ({
            ...part,
            ship,
            deep: at.submerged,
          })),
        );
        const reach = rules.touching ? 0 : 1;
        const clash = (a, b) =>
          a.ship !== b.ship &&
          a.deep === b.deep &&
          Math.abs(a.row - b.row) <= reach &&
          Math.abs(a.col - b.col) <= reach;
        expect(parts).toHaveLength(rules.fleet.reduce((sum, { shape }) => sum + sizeOf(shape), 0));
        expect(
          parts.filter(
            ({ row, col }) =>
              row < 0 || col < 0 || row >= rules.board.rows || col >= rules.board.cols,
          ),
        ).toEqual([]);
        expect(parts.filter((a) => parts.some((b) => clash(a, b)))).toEqual([]);
        expect(hasOnlyLegalPlacements(rules, layout)).toBe(true);
      }),
      cases(200),
    );
  });

  const random = seededRandom([7]);
  const draw = (count) =>
    Array.from({ length: count }, () => cellsOf(CLASSIC, randomLayout(CLASSIC, random)).flat());

  test('500 of them use every cell', () => {
    expect(new Set(draw(500).flat()).size).toBe(100);
  });

  test('are uniform: 8.0% cover a corner cell and 21.4% a centre cell', () => {
    const layouts = draw(10_000);
    const share = (names) => {
      const cells = names.map((name) => cellOf(name));
      return layouts.flat().filter((cell) => cells.includes(cell)).length / 4 / layouts.length;
    };
    expect(share(['A1', 'A10', 'J1', 'J10'])).toBeCloseTo(0.08, 2);
    expect(share(['E5', 'E6', 'F5', 'F6'])).toBeCloseTo(0.214, 2);
  });
});
