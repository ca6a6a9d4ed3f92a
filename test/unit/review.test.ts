import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { sinkFleet } from '../../scripts/computer/simulation.ts';
import { assess } from '../../src/computer/admiral/assess.ts';
import { firedTurnOf } from '../../src/computer/fired-turn.ts';
import { gradeShots } from '../../src/computer/grading.ts';
import { LEVELS } from '../../src/computer/levels.ts';
import { Opponent } from '../../src/computer/opponent.ts';
import { cellResultsOf } from '../../src/game/shot.ts';
import { summariseShots } from '../../src/review/grade-summary.ts';
import { checkerboardShots } from '../../src/review/checkerboard.ts';
import { timelineOf } from '../../src/review/timeline.ts';
import { cellName } from '../../src/rules/notation.ts';
import { randomLayout } from '../../src/rules/random-layout.ts';
import { pick, seededRandom } from '../../src/rules/random.ts';
import { ARSENAL, CLASSIC, DEEP_WATER, SALVO, TORPEDO_DRILL } from '../../src/rules/rule-sets.ts';
import { explainGrade } from '../../src/ui/parts/review/sentences.ts';
import { loadMessages } from '../../src/ui/text/messages.ts';
import { cases, seeds } from './support/cases.ts';
import {
  anyRules,
  cellOf,
  DEEP_FLEET,
  fleetOf,
  playedGame,
  ScriptedGame,
} from './support/scripted-game.ts';
import { afterShot, viewAfter, SEEDS } from './support/shooter-views.ts';

const random = seededRandom([3]);
const gradeOf = (view, name) => gradeShots({ view, cells: [cellOf(name, view.rules)] }, random)[0];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Sinks a uniform fleet with a shooter, and grades its shots. */
function gradedGameOf(shoot, seed, rules = CLASSIC) {
  const source = seededRandom([seed]);
  const firedTurns = [];
  const recordingShoot = (view) => {
    const targets = shoot(view, source);
    firedTurns.push(firedTurnOf(view, targets));
    return targets;
  };
  const { shots } = sinkFleet(rules, randomLayout(rules, source), recordingShoot, source);
  const checkerboardCells = [...checkerboardShots(rules, shots)].map(({ cell }) => cell);
  const grades = firedTurns.flatMap((firedTurn) =>
    gradeShots({ ...firedTurn, checkerboardCells }, source),
  );
  const statesAfterShots = shots.map((shot) => ({
    damage: cellResultsOf(shot).filter(({ hit }) => hit).length,
  }));
  return {
    grades,
    ...summariseShots(
      statesAfterShots,
      grades.map((grade, index) => ({ shotNumber: index + 1, grade })),
    ),
  };
}

const shooterOf = (level) => (view, source) => new Opponent(level).shoot(view, source);

test.each([CLASSIC, SALVO, ARSENAL])(
  'in $name accuracy ranks the levels in order, and luck is zero within its error',
  (rules) => {
    const games = LEVELS.map((level) =>
      seeds(16).map((seed) => gradedGameOf(shooterOf(level), seed, rules)),
    );
    const accuracies = games.map((each) => mean(each.map(({ meanQuality }) => meanQuality)));
    expect(accuracies).toEqual(accuracies.toSorted((a, b) => a - b));
    expect(accuracies[3]).toBeGreaterThan(0.98);
    const luck = games.flat().map((game) => game.luck);
    const error = Math.sqrt(mean(luck.map((each) => (each - mean(luck)) ** 2)) / (luck.length - 1));
    expect(Math.abs(mean(luck))).toBeLessThan(3 * error);
  },
);

test('the costliest shots are mistakes, and a well played game has none', () => {
  expect(gradedGameOf(shooterOf('Admiral'), 1).worstShots).toEqual([]);
  const qualities = gradedGameOf(shooterOf('Cadet'), 1).worstShots.map(
    ({ grade }) => grade.quality,
  );
  expect(qualities.map((quality) => quality < 0.5)).toEqual([true, true, true]);
});

test('a checkerboard hunt, in any order, has no mistakes where a ship still fits', () => {
  const checkerboard = (view, source) => {
    const { marks } = view.enemyWaters;
    if (marks.includes('hit')) return shooterOf('Captain')(view, source);
    const fits = assess(view, source).chances;
    const cells = [...marks.keys()].filter(
      (cell) => fits[cell] > 0 && (Math.floor(cell / 10) + cell) % 2 === 0,
    );
    return [source() < 0.5 ? cells[0] : pick(cells, source)];
  };
  const grades = seeds(10).flatMap((seed) => gradedGameOf(checkerboard, seed).grades);
  expect(grades.filter(({ quality }) => quality < 0.5).map(({ cell }) => cell)).toEqual([]);
  expect(grades.some(({ rating }) => rating === 'checkerboard')).toBe(true);
});

test('shots at random are seldom taken for a checkerboard, and a lone corner never', () => {
  // Seven or more of eight neighbours share a shot's colour 9 times in 256.
  const grades = SEEDS.slice(0, 10).flatMap(
    (seed) => gradedGameOf(shooterOf('Officer'), seed).grades,
  );
  expect(
    grades.filter(({ rating }) => rating === 'checkerboard').length / grades.length,
  ).toBeLessThan(0.05);
  expect(checkerboardShots(CLASSIC, viewAfter(CLASSIC, 'A1', 'A3').shots).size).toBe(0);
});

describe('a shot is explained', () => {
  beforeAll(() => Promise.all([loadMessages(), loadMessages('secondaryScreens')]));

  const explained = (name, ...shots) => {
    const grade = gradeOf(viewAfter(CLASSIC, ...shots), name);
    return `${grade.rating}: ${explainGrade(CLASSIC, grade)}`;
  };

  test.each([
    [
      ['A1', 'A2', 'B1'],
      /^no-chance: No ship afloat fitted there, while \w+ had a chance of 2\d%\.$/,
    ],
    [
      ['J10', 'E5!', 'E6!', 'E7'],
      /^hit-not-followed-up: A wounded ship was waiting: E4 had a chance of 7\d%, against \d% here\.$/,
    ],
    [
      ['A10', 'E5', 'B2', 'C7'],
      /^low-chance: The ships afloat fitted \w+ in more ways: its chance was 2\d%, against 9% here\.$/,
    ],
    [['E4', 'E5!', 'E6!', 'E7'], /^best: Its chance was 7\d%, and no cell was a better choice\.$/],
  ])('%j', (shots, sentence) => {
    expect(explained(...shots)).toMatch(sentence);
  });

  test('with no fault found in a first shot near the centre', () => {
    for (const name of ['D5', 'E4', 'E5', 'F6', 'G5'])
      expect(explained(name)).toMatch(/^(best|good): Its chance was 21%, and no cell was/);
  });

  test('by the shot that it overlaps, where a salvo’s cells have equal chances and unequal grades', () => {
    const cells = ['E5', 'E6', 'F5', 'B8', 'H3'].map((name) => cellOf(name));
    const grades = gradeShots({ view: viewAfter(SALVO), cells }, random).slice(0, 3);
    expect(new Set(grades.map(({ chance }) => chance.toFixed(3))).size).toBe(1);
    const faulted = grades.filter(({ quality }) => quality < 0.8);
    expect(faulted).toHaveLength(2);
    for (const grade of faulted)
      expect(explainGrade(SALVO, grade)).toMatch(
        /^The salvo’s shot at [EF][56] was already looking/,
      );
  });

  test.each([CLASSIC, SALVO, DEEP_WATER])('in $name never by two equal figures', (rules) => {
    const { grades } = gradedGameOf(shooterOf('Officer'), 1, rules);
    const comparisons = grades
      .filter(({ rating }) => rating !== 'checkerboard')
      .map((grade) => explainGrade(rules, grade).match(/[\d.]+%/g) ?? [])
      .filter((figures) => figures.length === 2);
    expect(comparisons.length).toBeGreaterThan(5);
    expect(comparisons.filter(([a, b]) => a === b)).toEqual([]);
  });

  test('with the chance worked out by hand: a ship of 3 in a strip of 5', () => {
    const view = viewAfter({ ...CLASSIC, board: { rows: 1, cols: 5 }, fleet: fleetOf(3) });
    expect(gradeOf(view, 'A2')).toMatchObject({ chance: 2 / 3, bestCell: 2 });
  });
});

test('the hydrophone’s clues give the chances worked out by hand', () => {
  const drill = (ships, ...clues) => {
    const rules = {
      ...TORPEDO_DRILL,
      board: { rows: 1, cols: 7 },
      fleet: fleetOf(...Array(ships).fill(1)),
    };
    const view = clues.reduce(
      (known, [cell, distance]) => afterShot(known, cell, { hit: false, sunk: [], distance }),
      viewAfter(rules),
    );
    return [...assess(view, random).chances].map((chance) => Math.round(chance * 20) / 20);
  };
  expect(drill(1, [3, 2])).toEqual([0, 0.5, 0, 0, 0, 0.5, 0]);
  expect(drill(1, [3, 2], [6, 5])).toEqual([0, 1, 0, 0, 0, 0, 0]);
  // Of the six pairs among A1, A2, A6 and A7, only A1 with A7 is ruled out.
  expect(drill(2, [3, 2])).toEqual([0.4, 0.6, 0, 0, 0, 0.6, 0.4]);
});

test('any game can be replayed and graded, and ends as it did', () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, seed) => {
      const { game, fleets } = playedGame(rules, seed, 'Officer');
      const { statesAfterShots, firedTurns } = timelineOf(game);
      expect(statesAfterShots.map(({ shot }) => shot)).toEqual(game.shots);
      expect(statesAfterShots.at(-1).waters).toEqual(game.waters);
      expect(statesAfterShots.at(-1).shipStates).toEqual(
        fleets.map(({ shipStates }) => shipStates),
      );
      for (const firedTurn of firedTurns.slice(-12))
        for (const { chance, quality } of gradeShots(firedTurn, random))
          expect([chance, quality].every((share) => share >= 0 && share <= 1 + 1e-9)).toBe(true);
    }),
    cases(40),
  );
});

test('the timeline shows a secret move, and damage to armour that was answered as a miss', () => {
  const scripted = new ScriptedGame({ rules: DEEP_WATER, layouts: [DEEP_FLEET, DEEP_FLEET] });
  for (const name of ['B2', 'J1', 'D3', 'J2', 'D3', 'J3']) scripted.shoot(name);
  scripted.fleetMove('E').shoot('J9');
  const { statesAfterShots } = timelineOf(
    scripted.add(scripted.ending(1, scripted.game.turnEntries.length)).add(scripted.ending(0)).game,
  );
  expect(
    statesAfterShots
      .filter(({ shot, damage }) => damage && !shot.hit)
      .map(({ shot }) => cellName(DEEP_WATER.board, shot.cell)),
  ).toEqual(['D3']);
  expect(statesAfterShots.map(({ move }) => move?.heading)).toEqual([...Array(6), 'E']);
  const { move, shipStates } = statesAfterShots.at(-1);
  expect([move.from[0].placement.col, shipStates[0][0].placement.col]).toEqual([1, 2]);
});

test('a shot in the first column does not follow up a hit at the end of the row above', () => {
  const shots = [19, 20, 2, 4, 6, 8, 11, 13, 15, 17].map((cell) => ({
    cell,
    hit: cell === 19,
    sunk: [],
  }));
  expect(checkerboardShots(CLASSIC, shots)).toContain(shots[1]);
});
