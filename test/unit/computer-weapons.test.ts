import { describe, expect, test } from 'vitest';
import { afterTurn, initialView, sinkFleet } from '../../scripts/computer/simulation.ts';
import { assess, expectedHits, hintFor } from '../../src/computer/admiral/assess.ts';
import { firedTurnOf } from '../../src/computer/fired-turn.ts';
import { gradeShots } from '../../src/computer/grading.ts';
import { LEVELS } from '../../src/computer/levels.ts';
import { Opponent } from '../../src/computer/opponent.ts';
import { takeFire, undamagedShips } from '../../src/fleet/ship-state.ts';
import { resolveTargets, unfiredCellsReached } from '../../src/game/weapon-uses.ts';
import { randomLayout } from '../../src/rules/random-layout.ts';
import { pick, seededRandom } from '../../src/rules/random.ts';
import { ARSENAL, CLASSIC } from '../../src/rules/rule-sets.ts';
import { placementsOfShip } from '../../src/rules/rules.ts';
import { WEAPON_IDS } from '../../src/rules/weapons.ts';
import { seeds } from './support/cases.ts';
import { cellOf, ROWS, ROWS_WATER } from './support/scripted-game.ts';
import { SEEDS } from './support/shooter-views.ts';

const RULES = { ...ARSENAL, board: CLASSIC.board };
const random = seededRandom([1]);
const sonar = (name) => ({ weapon: 'sonar', cell: cellOf(name) });

/** The view after some turns at the fleet `ROWS`. */
function viewAfter(...targets) {
  let [view, ships] = [initialView(RULES), undamagedShips(ROWS)];
  for (const target of targets) {
    const aim = resolveTargets(view, [typeof target === 'string' ? cellOf(target) : target]);
    const [after, answer] = takeFire(RULES, ships, aim);
    [view, ships] = [afterTurn(view, aim, answer), after];
  }
  return view;
}

const misses = (count) => ROWS_WATER.slice(0, count);
const choicesOf = (level, view) =>
  SEEDS.flatMap((seed) => new Opponent(level).shoot(view, seededRandom([seed])));

test('the levels rank in order on Arsenal, and each uses every weapon', () => {
  const means = LEVELS.map((level) => {
    const shots = seeds(160).flatMap((seed) => {
      const source = seededRandom([seed]);
      const shoot = (view) => new Opponent(level).shoot(view, source);
      return sinkFleet(ARSENAL, randomLayout(ARSENAL, source), shoot, source).shots;
    });
    expect(new Set(shots.flatMap(({ weaponUse }) => weaponUse?.aim.weapon ?? []))).toEqual(
      new Set(WEAPON_IDS),
    );
    return shots.length;
  });
  // The Captain and the Admiral are too close for so few games. `npm run bench` separates them.
  expect(means[0]).toBeGreaterThan(means[1]);
  expect(means[1]).toBeGreaterThan(Math.max(means[2], means[3]));
});

describe.each(LEVELS.slice(1))('the %s', (level) => {
  test('fires into an area in which ships were counted', () => {
    const view = viewAfter(...misses(5), sonar('J2'));
    const { reach } = view.shots.at(-1).weaponUse;
    expect(reach).toEqual(expect.arrayContaining(choicesOf(level, view)));
  });

  test('leaves an area whose count is used up', () => {
    const view = viewAfter(...misses(5), sonar('J2'), 'I1', 'I2');
    const { reach } = view.shots.at(-3).weaponUse;
    expect(choicesOf(level, view).filter((cell) => reach.includes(cell))).toEqual([]);
  });

  test('sinks a damaged ship before it spends a charge', () => {
    const view = viewAfter(...misses(5), 'A1', 'A2');
    expect(new Set(choicesOf(level, view))).toEqual(new Set([cellOf('A3')]));
  });
});

test('chances and a torpedo’s expected hits agree with random layouts that give the same counts', () => {
  const view = viewAfter(...ROWS_WATER.slice(-10), sonar('D5'), sonar('G5'));
  const counts = view.shots.slice(-2).map(({ weaponUse }) => weaponUse);
  const agrees = (cells) =>
    counts.every(
      ({ reach, count }) => reach.filter((cell) => cells.includes(cell)).length === count,
    );
  // Row J has been missed from end to end.
  const choices = RULES.fleet.map((ship) => placementsOfShip({ rows: 9, cols: 10 }, ship));
  const fleets = [];
  while (fleets.length < 2500) {
    const cells = choices.flatMap((placements) => pick(placements, random).cells);
    if (agrees(cells) && new Set(cells).size === 17) fleets.push(cells);
  }
  const share = (matches) => fleets.filter(matches).length / fleets.length;
  const { chances } = assess(view, random);
  chances.forEach((chance, cell) => {
    expect(Math.abs(chance - share((cells) => cells.includes(cell))), `cell ${cell}`).toBeLessThan(
      0.05,
    );
  });
  const torpedo = { weapon: 'torpedo', cell: cellOf('F1'), heading: 'E' };
  const hitShare = share((cells) =>
    unfiredCellsReached(view, torpedo).some((cell) => cells.includes(cell)),
  );
  expect(Math.abs(expectedHits(view, torpedo, chances, random) - hitShare)).toBeLessThan(0.05);
});

describe('hints and grades', () => {
  const gradeOf = (view, target) => gradeShots(firedTurnOf(view, [target]), random)[0];

  test('a hint suggests a weapon only with a charge, and that use is graded best', () => {
    expect(hintFor(viewAfter(...misses(4)), random).weaponUse).toBeUndefined();
    const view = viewAfter(...misses(5));
    expect(gradeOf(view, hintFor(view, random).weaponUse)).toMatchObject({
      rating: 'best',
      quality: 1,
    });
  });

  test('a weapon in a corner wastes its charge, whether or not it hits', () => {
    const view = viewAfter(...misses(5));
    for (const name of ['A1', 'J10'])
      expect(gradeOf(view, { weapon: 'air-strike', cell: cellOf(name) }).rating).toBe(
        'wasted-charge',
      );
  });

  test('after a false count that no fleet could give, grades are still numbers', () => {
    const honest = viewAfter(...misses(10));
    const view = afterTurn(honest, resolveTargets(honest, [sonar('H5')]), {
      results: [],
      count: 20,
    });
    for (const target of [
      cellOf('H5'),
      sonar('F5'),
      { weapon: 'torpedo', cell: 90, heading: 'E' },
    ]) {
      const { quality, chance } = gradeOf(view, target);
      expect([quality, chance].every(Number.isFinite)).toBe(true);
    }
  });

  test('saving a charge is no fault, until no more can be held', () => {
    const [one, two] = [5, 10].map((count) => {
      const view = viewAfter(...misses(count));
      const scores = assess(view, random).scoresAfter([]);
      return gradeOf(view, scores.indexOf(Math.max(...scores)));
    });
    expect(one.quality).toBeGreaterThan(0.9);
    expect(two).toMatchObject({ rating: 'fair', weaponVerdict: { bestChoice: expect.anything() } });
  });
});
