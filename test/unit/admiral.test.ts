import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sinkFleet } from '../../scripts/computer/simulation.ts';
import { assess } from '../../src/computer/admiral/assess.ts';
import { applyBiasCounts } from '../../src/computer/admiral/bias-counts.ts';
import { findCandidates, uniformPrior } from '../../src/computer/admiral/candidates.ts';
import { listLayouts, weightByCell } from '../../src/computer/admiral/endgame.ts';
import { featureExtractor, FEATURE_COUNT } from '../../src/computer/admiral/features.ts';
import { learnHabits } from '../../src/computer/admiral/habits.ts';
import { probabilitiesByCell, posteriorOf } from '../../src/computer/admiral/posterior.ts';
import { scoresOf } from '../../src/computer/admiral/scores.ts';
import { minimumVertexCover } from '../../src/computer/admiral/vertex-cover.ts';
import trained from '../../src/computer/admiral/weights.json' with { type: 'json' };
import { Opponent } from '../../src/computer/opponent.ts';
import { placementIndexOf } from '../../src/computer/placement-index.ts';
import { cellsAround } from '../../src/rules/board.ts';
import { shipCells } from '../../src/rules/layout.ts';
import { randomLayout } from '../../src/rules/random-layout.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { CLASSIC, DEEP_WATER, SEA_BATTLE } from '../../src/rules/rule-sets.ts';
import { seeds } from './support/cases.ts';
import { across, cellOf, fleetOf } from './support/scripted-game.ts';
import { choices, viewAfter, SEEDS } from './support/shooter-views.ts';

const random = seededRandom([5]);

function posteriorAt({ rules, enemyWaters }) {
  const index = placementIndexOf(rules);
  return posteriorOf(findCandidates(index, enemyWaters, uniformPrior(index)), random);
}

describe('the hit probabilities', () => {
  const chances = (rules, ...shots) => [...assess(viewAfter(rules, ...shots), random).chances];
  const strip = (cols, ...lengths) => ({
    ...CLASSIC,
    board: { rows: 1, cols },
    fleet: fleetOf(...lengths),
  });

  test('of one ship of 3 in a strip of 5 are 1, 2, 3, 2 and 1 in 3', () => {
    expect(chances(strip(5, 3))).toEqual([1 / 3, 2 / 3, 1, 2 / 3, 1 / 3]);
  });

  test('account for all ships together: lengths 3 and 2 in a strip of 6 leave one cell free', () => {
    // The free cell is first or last in two layouts each, and between the ships in two.
    expect(chances(strip(6, 3, 2))).toEqual([4 / 6, 1, 5 / 6, 5 / 6, 1, 4 / 6]);
    expect(chances({ ...strip(6, 3, 2), touching: false })).toEqual([1, 1, 0.5, 0.5, 1, 1]);
  });

  test('count no ship that would have sunk already', () => {
    expect(chances(strip(6, 2, 3), 'A1!', 'A2!')).toEqual([0, 0, 1, 0.5, 1, 0.5]);
  });

  test('on the empty Classic board are 8.0% in a corner and 21.4% in the centre', () => {
    const empty = chances(CLASSIC);
    expect(empty[0]).toBeCloseTo(0.08, 2);
    expect(empty[cellOf('E5')]).toBeCloseTo(0.214, 2);
    expect(empty.reduce((sum, chance) => sum + chance)).toBeCloseTo(17, 6);
  });

  test.each([true, false])(
    'from the posterior are close to those from listing every layout; touching: %s',
    (touching) => {
      const rules = { ...CLASSIC, board: { rows: 7, cols: 7 }, fleet: fleetOf(4, 3, 2), touching };
      const errors = [];
      for (const seed of seeds(4)) {
        const source = seededRandom([seed]);
        const shoot = (view) => {
          const posterior = posteriorAt(view);
          const layouts = listLayouts(posterior, 400_000);
          const exactCounts = weightByCell(layouts, 49);
          const approximate = probabilitiesByCell(posterior, posterior.index.placements);
          const open = [...exactCounts.keys()].filter(
            (cell) => view.enemyWaters.marks[cell] === 'unknown',
          );
          errors.push(
            Math.max(
              ...open.map((cell) =>
                Math.abs(approximate[cell] - exactCounts[cell] / layouts.length),
              ),
            ),
          );
          return new Opponent('Officer').shoot(view, source);
        };
        sinkFleet(rules, randomLayout(rules, source), shoot, source);
      }
      expect(errors.toSorted((a, b) => a - b)[Math.floor(errors.length * 0.9)]).toBeLessThan(0.03);
    },
  );

  test('in Deep Water stay above zero after one miss, which may have been armour', () => {
    const [once, twice] = [['E5'], ['E5', 'E5']].map(
      (shots) => chances(DEEP_WATER, ...shots)[cellOf('E5')],
    );
    expect(once).toBeGreaterThan(0.01);
    expect(twice).toBe(0);
  });
});

test('the minimum vertex cover agrees with a search of every set of cells', () => {
  const rules = { ...CLASSIC, board: { rows: 3, cols: 4 }, fleet: fleetOf(2) };
  fc.assert(
    fc.property(fc.subarray([...placementIndexOf(rules).placements]), (placements) => {
      // A set of cells is a bit mask.
      const sizeOf = (set) => set.toString(2).replaceAll('0', '').length;
      const covers = [...Array(4096).keys()].filter((set) =>
        placements.every(({ cells }) => cells.some((cell) => (set >> cell) & 1)),
      );
      const size = Math.min(...covers.map(sizeOf));
      const isMember = [...Array(12).keys()].map((cell) =>
        covers.some((set) => sizeOf(set) === size && (set >> cell) & 1),
      );
      expect(minimumVertexCover(12, placements)).toEqual({ size, isMember });
    }),
  );
});

test('the trained weights match the number of features', () => {
  const features = featureExtractor(scoresOf(posteriorAt(viewAfter(CLASSIC, 'E5!'))))(cellOf('E6'));
  expect([trained.inputs, trained.weights.length % (FEATURE_COUNT + 2)]).toEqual([
    FEATURE_COUNT,
    0,
  ]);
  expect(features.every(Number.isFinite)).toBe(true);
  expect(features.at(-1)).not.toBe(0);
});

test('the Admiral opens differently from game to game', () => {
  const openings = SEEDS.map((seed) => {
    const source = seededRandom([seed]);
    let view = viewAfter(CLASSIC);
    const names = [];
    while (names.length < 3) {
      names.push(choices('Admiral', view, [Math.floor(source() * 1e9)])[0]);
      view = viewAfter(CLASSIC, ...names);
    }
    return names.join();
  });
  expect(new Set(openings).size).toBeGreaterThan(20);
});

describe('what the Admiral learns', () => {
  const cellsOf = (layout) => layout.map((placement, ship) => shipCells(CLASSIC, ship, placement));
  const pastGamesWhere = (count, accepts, seed = 1, rules = CLASSIC) => {
    const source = seededRandom([seed]);
    return Array.from({ length: count }, () => {
      for (;;) {
        const layout = randomLayout(rules, source);
        if (accepts(layout)) return { rules, layout, shots: [] };
      }
    });
  };
  const habitsFound = (pastGames, rules = CLASSIC) =>
    learnHabits(pastGames, rules).findings.map(({ habit, favours }) =>
      favours ? habit : `not ${habit}`,
    );
  const noneTouching = (layout) =>
    cellsOf(layout).every(
      (cells, _, all) =>
        !cellsAround(CLASSIC.board, cells).some((cell) => all.flat().includes(cell)),
    );

  test.each([
    ['not touching', noneTouching],
    [
      'alongEdge',
      (layout) =>
        cellsOf(layout).filter((cells) =>
          cells.every((cell) => cell < 10 || cell > 89 || cell % 10 === 0 || cell % 10 === 9),
        ).length > 2,
    ],
    ['horizontal', (layout) => layout.every(({ rotation }) => rotation === 0)],
    ['not south', (layout) => cellsOf(layout).filter((cells) => cells.at(-1) < 50).length > 3],
    ['favourite-placement', (layout) => String(cellsOf(layout)[4]) === '44,45'],
  ])('finds the habit: %s', (habit, accepts) => {
    expect(habitsFound(pastGamesWhere(10, accepts))).toEqual([habit]);
  });

  test.each([CLASSIC, SEA_BATTLE, DEEP_WATER])(
    'seldom finds a habit in random layouts of $name',
    (rules) => {
      const falsePositives = seeds(20).filter(
        (seed) =>
          habitsFound(
            pastGamesWhere(12, () => true, seed, rules),
            rules,
          ).length,
      );
      expect(falsePositives.length / seeds(20).length).toBeLessThanOrEqual(0.1);
    },
  );

  test('expects no more ships to match a bias once the usual number have been sunk', () => {
    const oneDown = (layout) => layout.filter(({ rotation }) => rotation === 1).length === 1;
    const pastGames = pastGamesWhere(20, oneDown);
    const expectedShipsDownAfterWreck = (rotation) => {
      const [first, second] = rotation ? ['A1!', 'B1'] : ['A1!', 'A2'];
      const view = viewAfter(CLASSIC, first, [second, 4, { row: 0, col: 0, rotation }]);
      const habits = learnHabits(pastGames, CLASSIC);
      const candidates = findCandidates(placementIndexOf(CLASSIC), view.enemyWaters, habits.prior);
      applyBiasCounts(candidates, habits.biasCounts);
      const { index, probabilities } = posteriorOf(candidates, random);
      return index.placements.reduce(
        (shipsDown, { id, placement }) => shipsDown + probabilities[id] * placement.rotation,
        0,
      );
    };
    expect(expectedShipsDownAfterWreck(1)).toBeLessThan(0.3);
    expect(expectedShipsDownAfterWreck(0)).toBeGreaterThan(0.7);
  });

  test('carries a habit over to another board', () => {
    const rules = { ...CLASSIC, board: { rows: 14, cols: 12 } };
    const pastGames = pastGamesWhere(10, (layout) =>
      layout.every(({ rotation }) => rotation === 1),
    );
    expect(
      choices('Admiral', viewAfter(rules, 'G6!'), SEEDS, pastGames).filter(
        (name) => !name.endsWith('6'),
      ),
    ).toEqual([]);
  });

  test('never misses a layout that is used for the third time, and still sinks a new one', () => {
    const [pastGame, fresh] = pastGamesWhere(2, () => true);
    const shotsAt = (layout) => {
      const opponent = new Opponent('Admiral', [pastGame, pastGame]);
      return sinkFleet(CLASSIC, layout, (view) => opponent.shoot(view, random), random).shots
        .length;
    };
    expect(habitsFound([pastGame, pastGame])).toEqual(['repeating']);
    expect(shotsAt(pastGame.layout)).toBe(17);
    expect(shotsAt(fresh.layout)).toBeLessThan(70);
  });

  test('hides where the player fires late, in a different layout each time', () => {
    const pastGame = {
      rules: CLASSIC,
      layout: ['A1', 'C1', 'E1', 'G1', 'I1'].map(across),
      shots: [...Array(90).keys()],
    };
    const opponent = new Opponent('Admiral', Array(5).fill(pastGame));
    const layouts = SEEDS.map((seed) => opponent.chooseLayout(CLASSIC, seededRandom([seed])));
    const cells = layouts.flatMap(cellsOf).flat();
    expect(cells.filter((cell) => cell >= 50).length / cells.length).toBeGreaterThan(0.9);
    expect(new Set(layouts.map((layout) => JSON.stringify(layout))).size).toBe(SEEDS.length);
  });

  test('no other level learns', () => {
    const pastGames = pastGamesWhere(1, () => true).flatMap((pastGame) => [pastGame, pastGame]);
    expect(choices('Captain', viewAfter(CLASSIC), SEEDS, pastGames)).toEqual([
      'E5',
      'E6',
      'F5',
      'F6',
    ]);
  });
});
