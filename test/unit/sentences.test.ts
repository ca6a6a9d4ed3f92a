import { beforeAll, expect, test } from 'vitest';
import { outcomeOf } from '../../src/game/game.ts';
import {
  explainNotACell,
  explainOffBoard,
  parseTarget,
} from '../../src/ui/screens/game/battle/typed-target.ts';
import { ARSENAL } from '../../src/rules/rule-sets.ts';
import { battleStatus } from '../../src/ui/screens/game/battle/status.ts';
import { describeHowItEnded } from '../../src/ui/screens/game/result/sentences.ts';
import { loadMessages } from '../../src/ui/text/messages.ts';
import { ROWS_CELLS, ROWS_WATER, ScriptedGame } from './support/scripted-game.ts';

beforeAll(() => Promise.all([loadMessages(), loadMessages('secondaryScreens')]));

const seenBy = (side) => ({ side, usesPlayerNames: false, names: ['Ann', 'Ben'] });

function lineAfter(own, theirs, viewer = 0) {
  const scripted = new ScriptedGame();
  const queues = [[...own], [...theirs, ...ROWS_WATER]];
  while (!outcomeOf(scripted.game)) scripted.shoot(queues[scripted.game.shooter].shift());
  return describeHowItEnded(scripted.reveal().game, outcomeOf(scripted.game), seenBy(viewer));
}

/** Every ship cell, with a miss first and then after each run of hits. */
const inRuns = (run) =>
  ROWS_CELLS.flatMap((name, index) => (index % run ? name : [ROWS_WATER[index], name]));
const DESTROYER = [...ROWS_WATER.slice(-9), 'I1', 'I2'];

test.each([
  [ROWS_CELLS, [], 'Not one shot missed.'],
  [inRuns(7), [], 'You did not lose a single ship.'],
  [inRuns(7), ['I1', 'I2', 'G1', 'G2', 'G3'], 'You came back from two ships behind.'],
  [inRuns(7), DESTROYER, 'Seven hits in a row.'],
  [
    inRuns(2),
    [...ROWS_WATER.slice(-8), ...ROWS_CELLS.slice(0, 15)],
    'You won with your last ship afloat.',
  ],
  [inRuns(3).slice(1), DESTROYER, 'Your very first shot was a hit.'],
  [inRuns(3), DESTROYER, 'You sank their whole fleet in 23 shots.'],
])('a win gets a true line (%#)', (own, theirs, line) => {
  expect(lineAfter(own, theirs)).toBe(line);
});

test('a loss says how many ships got away', () => {
  expect(lineAfter(ROWS_CELLS, ['I1', 'I2'], 1)).toBe(
    'Four ships got away. Here is where they were.',
  );
});

test('the status says Your turn exactly when the viewer can fire', () => {
  const scripted = new ScriptedGame();
  const says = () =>
    Object.values(battleStatus(scripted.game, seenBy(0)))
      .join(' ')
      .trim();
  expect(says()).toBe('Your turn. Pick a cell in enemy waters to fire.');
  scripted.shoot('I1');
  expect(says()).toBe('Ben’s turn. You hit at I1.');
  scripted.shoot('B2');
  expect(says()).toBe('Your turn. You hit at I1. They missed at B2.');
  scripted.add(scripted.fireEntry(0, 'I2'));
  expect(says()).toBe('Firing…');
});

test('refusals give the range and an example that are right for the board', () => {
  expect(explainOffBoard({ rows: 10, cols: 10 }, { row: 0, col: 19 })).toBe(
    'A20 is outside the playing field. Rows are A to J and columns 1 to 10.',
  );
  expect(explainOffBoard({ rows: 4, cols: 5 }, { row: 39, col: 1 })).toMatch(
    /^40,2 is outside.*A to D.*1 to 5/,
  );
  expect(explainNotACell({ rows: 1, cols: 17 })).toContain('such as A7');
});

test.each([
  ['e5', undefined, { weapon: undefined, cell: 44 }],
  ['E5 Sonar', undefined, { weapon: 'sonar', cell: 44 }],
  ['Air strike at E5', 'sonar', { weapon: 'air-strike', cell: 44 }],
  ['airstrike e5', undefined, { weapon: 'air-strike', cell: 44 }],
  ['shell e5', 'sonar', { weapon: undefined, cell: 44 }],
  ['Torpedo west from B10', undefined, { weapon: 'torpedo', cell: 19, heading: 'W' }],
  ['b west', 'torpedo', { weapon: 'torpedo', cell: 10, heading: 'W' }],
  ['J1-A1', 'torpedo', { weapon: 'torpedo', cell: 90, heading: 'N' }],
  ['b north', 'torpedo', undefined],
  ['sonar', undefined, undefined],
])('%s typed with %s chosen', (text, chosen, target) => {
  expect(parseTarget(ARSENAL, text, chosen).value).toEqual(target);
});
