// Simulated players, each with one planted habit and otherwise the Admiral's play.
import { expect, test } from 'vitest';
import { sinkFleet } from '../../scripts/computer/simulation.ts';
import { assess } from '../../src/computer/admiral/assess.ts';
import { gradeShots } from '../../src/computer/grading.ts';
import { Opponent } from '../../src/computer/opponent.ts';
import { highestScoring } from '../../src/computer/targeting.ts';
import { legalTargetCells } from '../../src/game/waters.ts';
import { MISSIONS } from '../../src/missions/campaign.ts';
import { costliestHabit, TRAINING_MISSIONS } from '../../src/review/coach.ts';
import { keepsToEdges } from '../../src/review/facts.ts';
import { summariseGrades } from '../../src/review/firing-faults.ts';
import { shipCells } from '../../src/rules/layout.ts';
import { randomLayout } from '../../src/rules/random-layout.ts';
import { pick, seededRandom } from '../../src/rules/random.ts';
import { CLASSIC } from '../../src/rules/rule-sets.ts';

const GAMES = 8;
const admiral = new Opponent('Admiral');

const cellsOf = (layout) => layout.map((placement, ship) => shipCells(CLASSIC, ship, placement));
const isOnRim = (cell) => cell < 10 || cell > 89 || cell % 10 === 0 || cell % 10 === 9;
const stepsBetween = (a, b) =>
  Math.abs((a % 10) - (b % 10)) + Math.abs(Math.floor(a / 10) - Math.floor(b / 10));
const isNextTo = ({ enemyWaters }, mark, cell) =>
  enemyWaters.marks.some((each, other) => each === mark && stepsBetween(cell, other) === 1);
const hasHit = ({ enemyWaters }) => enemyWaters.marks.includes('hit');

/** Half of the time that `cellsFor` offers any cells, fires at one of them. */
const sometimes = (cellsFor) => (view, random) => {
  const cells = random() < 0.5 ? cellsFor(view, assess(view, random).chances, random) : [];
  return cells.length ? [pick(cells, random)] : admiral.shoot(view, random);
};
const open = (view) => legalTargetCells(view.rules, view.enemyWaters);

const hidingSo = (isWanted) => (random) => {
  for (;;) {
    const layout = randomLayout(CLASSIC, random);
    if (isWanted(cellsOf(layout))) return layout;
  }
};

const PLAYERS = [
  {
    name: 'searches next to its last miss',
    habit: 'searchesBesideMisses',
    shoot: sometimes((view, chances) =>
      hasHit(view)
        ? []
        : open(view).filter((cell) => chances[cell] && isNextTo(view, 'miss', cell)),
    ),
  },
  {
    name: 'searches on, and leaves a hit for later',
    habit: 'leavesHits',
    shoot: sometimes((view, chances) => {
      const away = hasHit(view) ? open(view).filter((cell) => !isNextTo(view, 'hit', cell)) : [];
      return away.length ? [highestScoring(away, chances)] : [];
    }),
  },
  {
    name: 'fires where nothing fits',
    habit: 'firesWhereNoShipFits',
    shoot: sometimes((view, chances) =>
      hasHit(view) ? [] : open(view).filter((cell) => chances[cell] === 0),
    ),
  },
  {
    name: 'lays three ships along the edges',
    habit: 'edges',
    hide: hidingSo((ships) => ships.filter((cells) => cells.every(isOnRim)).length >= 3),
  },
  {
    name: 'has every ship reach an edge',
    habit: 'edges',
    hide: hidingSo((ships) => ships.every((cells) => cells.some(isOnRim))),
  },
  {
    name: 'keeps a fleet for three games',
    habit: 'repeats',
    hide: (_, seed, game) => randomLayout(CLASSIC, seededRandom([seed, Math.floor(game / 3)])),
  },
  { name: 'is the Admiral', habit: undefined },
  {
    name: 'is the Admiral, with a random fleet',
    habit: undefined,
    hide: (random) => randomLayout(CLASSIC, random),
  },
];

function diagnose(player, seed, count = GAMES) {
  const random = seededRandom([seed]);
  const {
    shoot = admiral.shoot.bind(admiral),
    hide = () => admiral.chooseLayout(CLASSIC, random),
  } = player;
  const graded = Array.from({ length: count }, () => {
    const turns = [];
    const gradedShot = (view) => {
      const turn = { view, cells: shoot(view, random) };
      turns.push({ turn, grades: gradeShots(turn, random) });
      return turn.cells;
    };
    sinkFleet(CLASSIC, randomLayout(CLASSIC, random), gradedShot, random);
    return summariseGrades('', turns);
  });
  const facts = graded.map((_, game) => {
    const ships = cellsOf(hide(random, seed, game));
    return {
      ...{ mode: 'computer', board: CLASSIC.board, ships: ships.length },
      ...{ fleetCells: ships.flat(), keptToEdges: keepsToEdges(CLASSIC.board, ships) },
    };
  });
  return costliestHabit(facts, graded);
}

test.each(PLAYERS)('for a player who $name, the coach names $habit', (player) => {
  const named = [1, 2, 3].map((seed) => diagnose(player, seed)?.habit);
  expect(named).toEqual(Array(3).fill(player.habit));
});

test('of two habits the coach names the costlier', () => {
  const [bunching] = PLAYERS;
  const sameFleet = () => randomLayout(CLASSIC, seededRandom([1]));
  expect(diagnose({ ...bunching, hide: sameFleet }, 1).habit).toBe('repeats');
});

test('two games are too few for a habit', () => {
  expect(diagnose(PLAYERS[0], 1, 2)).toBeUndefined();
});

test('each habit has its own mission', () => {
  const trained = MISSIONS.filter(({ id }) => Object.values(TRAINING_MISSIONS).includes(id));
  expect(trained).toHaveLength(Object.keys(TRAINING_MISSIONS).length);
});
