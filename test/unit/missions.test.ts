import { describe, expect, test } from 'vitest';
import { playDeal, playMission, starsEarned } from '../../scripts/missions/play.ts';
import { assess } from '../../src/computer/admiral/assess.ts';
import { LEVELS } from '../../src/computer/levels.ts';
import { shooterViewOf } from '../../src/computer/shooter-view.ts';
import { audit } from '../../src/fleet/audit.ts';
import { outcomeOf, playedShots } from '../../src/game/game.ts';
import { statsOf } from '../../src/game/side-stats.ts';
import { CHAPTERS, MISSIONS } from '../../src/missions/campaign.ts';
import { deal, seededChooser } from '../../src/missions/deal.ts';
import { starsForWin } from '../../src/missions/mission.ts';
import { hunt, ships, square } from '../../src/missions/rule-parts.ts';
import { makeShareCode, parseShareCode } from '../../src/review/sharing.ts';
import { timelineOf } from '../../src/review/timeline.ts';
import { shipCells } from '../../src/rules/layout.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { validateRules } from '../../src/rules/validate.ts';

const missionCalled = (id) => MISSIONS.find((mission) => mission.id === id);

describe('the campaign', () => {
  test('has four chapters, which end in battles against the four levels', () => {
    expect(MISSIONS.length).toBeGreaterThanOrEqual(24);
    const finals = CHAPTERS.map(({ missions }) => missions.at(-1));
    expect(finals.map(({ level }) => level)).toEqual(LEVELS);
    expect(finals.filter(({ rules }) => rules.torpedoes)).toEqual([]);
  });

  test('has no two missions that differ only in their numbers', () => {
    const ideas = MISSIONS.map(({ rules, enemyDamage, ownDamage, sweep }) =>
      JSON.stringify([
        rules.board.islands !== undefined,
        [...new Set(rules.fleet.map(({ shape, lies }) => shape.join().replace(/#+/g, '#') + lies))],
        [rules.touching, rules.firing, rules.weapons?.kinds, rules.torpedoes?.hydrophone],
        [rules.givenRounds, rules.hiddenLengths, rules.moves, sweep].map(Boolean),
        [enemyDamage, ownDamage].map((damage) => Object.keys(damage ?? {})),
      ]),
    );
    expect(new Set(ideas).size).toBe(MISSIONS.length);
  });

  test.each(MISSIONS)('$id is dealt afresh, ends, passes the audit and shares', async (mission) => {
    const deals = [1, 2, 3].map((seed) => deal(mission, seededChooser([seed])));
    expect(new Set(deals.map(({ layouts }) => JSON.stringify(layouts[1]))).size).toBe(3);
    expect(validateRules(deals[0].rules).ok).toBe(true);

    const game = playMission(mission, 'Captain', 1);
    expect([0, 1].map((side) => audit(game, side).kind)).toEqual(['verified', 'verified']);
    const shared = await parseShareCode(makeShareCode({ game, side: 0 }).value);
    expect(shared.value.game.shots).toEqual(game.shots);
  });
});

describe('a position begun in mid-battle', () => {
  const mission = missionCalled('lastStand');
  const game = playMission(mission, 'Admiral', 1);

  test('has the damage that the mission states, and the player fires next', () => {
    const { start } = timelineOf(game);
    expect(start.waters.map(({ wrecks }) => wrecks.map(({ ship }) => ship))).toEqual([[0, 1], [4]]);
    expect(playedShots(game)[0]).toMatchObject({ side: 0, round: mission.rules.givenRounds + 1 });
  });

  test('neither counts nor reviews the given shots', () => {
    const own = game.shots.filter(({ side }) => side === 0);
    expect(statsOf(game, 0).shots).toBe(own.length - mission.rules.givenRounds);
    const { statesAfterShots, firedTurns } = timelineOf(game);
    expect(statesAfterShots.map(({ shot }) => shot)).toEqual(playedShots(game));
    expect(firedTurns.map(({ cells }) => cells[0])).toEqual(
      playedShots(game).map(({ cell }) => cell),
    );
  });

  test('leaves a hunt all the shots that its briefing promises', () => {
    const lost = playMission(missionCalled('gaps'), 'Cadet', 1);
    expect([outcomeOf(lost).by, statsOf(lost, 0).shots]).toEqual(['exhaustion', 24]);
    expect(starsEarned(missionCalled('gaps'), lost)).toBe(0);
  });
});

test('the enemy fires at its sweep until it hits', () => {
  const mission = missionCalled('shore');
  const shots = playMission(mission, 'Admiral', 1).shots.filter(({ side }) => side === 1);
  expect(shots.slice(0, 10).map(({ cell }) => cell)).toEqual(mission.sweep.slice(0, 10));
});

test.each([
  ['shots', { shots: 21 }, 1],
  ['shots', { shots: 20 }, 2],
  ['shots', { shots: 10 }, 3],
  ['shots', { shots: 10, hints: 1 }, 2],
  ['shipsAfloat', { shipsAfloat: 1 }, 1],
  ['shipsAfloat', { shipsAfloat: 2 }, 2],
  ['shipsAfloat', { shipsAfloat: 3 }, 3],
])('a win by %s with %o earns %i', (measure, score, stars) => {
  const goals = measure === 'shots' ? { two: 20, three: 10 } : { two: 2, three: 3 };
  expect(starsForWin({ measure, ...goals }, { hints: 0, ...score })).toBe(stars);
});

describe('ships of hidden length', () => {
  const rules = hunt(36, {
    board: square(6),
    fleet: ships(2, 2, 2),
    hiddenLengths: { min: 2, max: 4 },
  });
  const deals = Array.from({ length: 20_000 }, (_, seed) => deal({ rules }, seededChooser([seed])));
  const cellsOf = ({ rules, layouts }) =>
    layouts[1].map((placement, ship) => shipCells(rules, ship, placement));
  const viewAtStart = (dealt) => {
    const game = playDeal(dealt, 'Officer', seededRandom([1]));
    return shooterViewOf({ ...game, shots: [], waters: timelineOf(game).start.waters });
  };

  test('look the same to the computer, whatever they are', () => {
    const other = deals.find((dealt) => cellsOf(dealt)[0].length !== cellsOf(deals[0])[0].length);
    expect(viewAtStart(other)).toEqual(viewAtStart(deals[0]));
  });

  test('have the chances that many deals give', () => {
    const [hit, misses] = [14, [12, 21]];
    const fitting = deals
      .map((dealt) => cellsOf(dealt).flat())
      .filter((cells) => cells.includes(hit) && !misses.some((cell) => cells.includes(cell)));
    const view = viewAtStart(deals[0]);
    const marks = view.enemyWaters.marks.map((mark, cell) =>
      cell === hit ? 'hit' : misses.includes(cell) ? 'miss' : mark,
    );
    const { chances } = assess({ ...view, enemyWaters: { marks, wrecks: [] } }, seededRandom([1]));
    for (const cell of marks.keys()) {
      const share = fitting.filter((cells) => cells.includes(cell)).length / fitting.length;
      if (marks[cell] === 'unknown') expect(Math.abs(chances[cell] - share)).toBeLessThan(0.035);
    }
  });
});

test('the Officer uses a hydrophone’s last reading, and the levels above it use them all', () => {
  const meanShots = (level) => {
    const mission = missionCalled('echo');
    const rules = { ...mission.rules, torpedoes: { ...mission.rules.torpedoes, count: 100 } };
    const tries = [...Array(20).keys()].map((n) => playMission({ ...mission, rules }, level, n));
    return tries.reduce((sum, game) => sum + game.shots.length, 0) / tries.length;
  };
  const [cadet, officer, captain, admiral] = LEVELS.map(meanShots);
  expect(cadet).toBeGreaterThan(2 * officer);
  expect(officer).toBeGreaterThan(1.5 * Math.max(captain, admiral));
});
