import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { initialView } from '../../scripts/computer/simulation.ts';
import { hintFor } from '../../src/computer/admiral/assess.ts';
import { gradeShots } from '../../src/computer/grading.ts';
import { audit } from '../../src/fleet/audit.ts';
import { moveShips, undamagedShips } from '../../src/fleet/ship-state.ts';
import { timelineOf } from '../../src/review/timeline.ts';
import { cellCount, cellsAround } from '../../src/rules/board.ts';
import { packFleet } from '../../src/rules/fit.ts';
import { findObstacle, hasOnlyLegalPlacements, shipCells } from '../../src/rules/layout.ts';
import { boardOfMap, MAP_IDS, mapOf } from '../../src/rules/maps.ts';
import { randomLayout } from '../../src/rules/random-layout.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { ARSENAL, CLASSIC, DEEP_WATER } from '../../src/rules/rule-sets.ts';
import { placementsOfShip } from '../../src/rules/rules.ts';
import { RulesSchema } from '../../src/rules/schema.ts';
import { cases } from './support/cases.ts';
import {
  across,
  cellOf,
  fleetOf,
  playedGame,
  ROWS,
  ScriptedGame,
} from './support/scripted-game.ts';

const withIslands = (rules, ...names) => ({
  ...rules,
  board: { ...rules.board, islands: names.map((name) => cellOf(name, rules)) },
});
const RULES = withIslands(CLASSIC, 'B2', 'B3');
const random = seededRandom([1]);

test('an island is part of the rules, the same on both boards and known to both sides', () => {
  const { game } = new ScriptedGame({ rules: RULES });
  for (const { marks } of game.waters)
    expect([...marks.keys()].filter((cell) => marks[cell] === 'island')).toEqual([11, 12]);
  expect(game.commitments[0]).not.toEqual(new ScriptedGame().game.commitments[0]);
});

test.each([[[]], [[5, 4]], [[4, 4]], [[100]]])('islands %j fail the schema', (islands) => {
  expect(v.is(RulesSchema, { ...CLASSIC, board: { rows: 10, cols: 10, islands } })).toBe(false);
});

test('no ship lies on an island, and the audit catches one that does', () => {
  expect(findObstacle(RULES, ROWS, 4, across('B1'))).toEqual({ reason: 'aground' });
  const { game } = new ScriptedGame({ rules: RULES, layouts: [ROWS, ROWS.with(4, across('B1'))] });
  const secret = { layout: ROWS.with(4, across('B1')), salt: '2'.repeat(64) };
  const ended = { ...game, endings: [null, { type: 'end', side: 1, secret, resignedAt: 0 }] };
  expect(audit(ended, 1)).toMatchObject({ kind: 'contradicted', fault: 'layout' });
});

test('no ship moves through an island', () => {
  const rules = withIslands({ ...DEEP_WATER, fleet: fleetOf(2, 2) }, 'A3');
  const moved = moveShips(rules, undamagedShips(['A1', 'C1'].map(across)), 'E');
  expect(moved.map(({ placement }) => placement)).toEqual(['A1', 'C2'].map(across));
});

test.each([CLASSIC, DEEP_WATER])('in $name a shot at an island is refused at no cost', (base) => {
  const rules = withIslands(base, 'B2');
  const scripted = new ScriptedGame({
    rules,
    layouts: [0, 1].map(() => randomLayout(rules, random)),
  });
  expect(scripted.refusalOf(scripted.fireEntry(0, 'B2'))).toBe('island');
  expect(scripted.refusalOf(scripted.fireEntry(0, 'B1'))).toBeUndefined();
});

test('a ship may lie beside an island, also where ships may not touch', () => {
  expect(hasOnlyLegalPlacements({ ...RULES, touching: false }, ROWS)).toBe(true);
  const strip = { ...CLASSIC, board: { rows: 1, cols: 5, islands: [2] }, fleet: fleetOf(2, 2) };
  expect(packFleet({ ...strip, touching: false }).ok).toBe(true);
  expect(packFleet({ ...strip, fleet: fleetOf(3) }).error).toBe('too-small');
});

test('there are five different maps, and another size is none of them', () => {
  const boards = MAP_IDS.map(boardOfMap);
  expect(new Set(boards.map(({ islands }) => String(islands))).size).toBe(5);
  expect(boards.map(mapOf)).toEqual(MAP_IDS);
  expect(mapOf({ ...boards[0], rows: 11 })).toBeUndefined();
  expect(mapOf(CLASSIC.board)).toBeUndefined();
});

test.each(MAP_IDS)('on %s random layouts, hints and the review keep off the land', (id) => {
  const rules = { ...ARSENAL, board: boardOfMap(id) };
  const { islands } = rules.board;
  const covered = new Set(
    Array.from({ length: 300 }, () => randomLayout(rules, random)).flatMap((layout) =>
      layout.flatMap((placement, ship) => shipCells(rules, ship, placement)),
    ),
  );
  expect(covered.size).toBe(cellCount(rules.board) - islands.length);
  expect(islands.filter((cell) => covered.has(cell))).toEqual([]);

  const [firstTurn] = timelineOf(playedGame(rules, 2).game).firedTurns;
  for (const { chances } of [hintFor(initialView(rules), random), ...gradeShots(firstTurn, random)])
    expect([...chances.keys()].filter((cell) => chances[cell] === 0)).toEqual(islands);
});

test('the fit search agrees with trying every layout, on any small map', () => {
  const fits = (rules, blocked = [], ship = 0) =>
    ship === rules.fleet.length ||
    placementsOfShip(rules.board, rules.fleet[ship]).some(
      ({ cells }) =>
        !cells.some((cell) => blocked.includes(cell)) &&
        fits(
          rules,
          [...blocked, ...cells, ...(rules.touching ? [] : cellsAround(rules.board, cells))],
          ship + 1,
        ),
    );
  fc.assert(
    fc.property(
      fc.constantFrom([4, 5], [5, 4], [2, 10]),
      fc.uniqueArray(fc.nat(19), { minLength: 1, maxLength: 10 }),
      fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 }),
      fc.boolean(),
      ([rows, cols], land, lengths, touching) => {
        const board = { rows, cols, islands: land.sort((a, b) => a - b) };
        const rules = { ...CLASSIC, board, fleet: fleetOf(...lengths), touching };
        const packing = packFleet(rules);
        expect(packing.ok).toBe(fits(rules));
        if (packing.ok) expect(hasOnlyLegalPlacements(rules, packing.value)).toBe(true);
      },
    ),
    cases(1200),
  );
});
