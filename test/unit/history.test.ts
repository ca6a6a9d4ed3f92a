import { describe, expect, test } from 'vitest';
import { factsOf } from '../../src/review/facts.ts';
import { MEDALS, medalsIn } from '../../src/review/medals.ts';
import {
  personalBest,
  countedGames,
  fractionOfGamesByCell,
  winsAndLossesBy,
  streaks,
} from '../../src/review/statistics.ts';
import { TORPEDO_DRILL } from '../../src/rules/rule-sets.ts';
import { cellOf, ROWS_CELLS, ScriptedGame } from './support/scripted-game.ts';

const PLAYERS = [{ kind: 'person' }, { kind: 'computer', level: 'Ben' }];
const FLAWLESS = factsOf(new ScriptedGame().shootEach(ROWS_CELLS).reveal().game, PLAYERS, 0);
const WIN = {
  ...FLAWLESS,
  side: 0,
  opponent: 'Officer',
  opponentId: 'Officer',
  shots: 50,
  longestStreak: 3,
  shipsAfloat: 2,
};
const LOSS = { ...WIN, result: 'lost' };
const earned = (...games) => [...medalsIn(games).keys()];

test('a game’s facts come from its record', () => {
  expect(FLAWLESS).toMatchObject({
    mode: 'computer',
    result: 'won',
    playedOut: true,
    shots: 17,
    longestStreak: 17,
    shipsAfloat: 5,
    fleetCells: ROWS_CELLS.map((name) => cellOf(name)),
    openingCells: [0, 1, 2, 3, 4],
  });
});

test('the statistics count games with a winner against the computer or a friend', () => {
  const friend = (name, result) => ({
    ...WIN,
    mode: 'friend',
    opponent: name,
    opponentId: 'device',
    result,
  });
  const games = [
    WIN,
    WIN,
    { ...WIN, result: 'abandoned' },
    friend('Ann', 'won'),
    LOSS,
    { ...WIN, mode: 'pass-and-play' },
    { ...LOSS, mode: 'torpedo' },
    friend('Annie', 'won'),
  ];
  const byOpponent = winsAndLossesBy(countedGames(games), 'opponentId');
  expect(byOpponent.map(({ latest, won, lost }) => ({ name: latest.opponent, won, lost }))).toEqual(
    [
      { name: 'Officer', won: 2, lost: 1 },
      { name: 'Annie', won: 2, lost: 0 },
    ],
  );
  expect(streaks(games)).toEqual({ current: 1, best: 3 });
});

test('a map is the share of games, on that board only', () => {
  const games = [
    { ...WIN, openingCells: [0, 0, 1] },
    { ...WIN, openingCells: [1] },
    { ...WIN, openingCells: [] },
    { ...WIN, board: { rows: 9, cols: 9 } },
  ];
  expect(fractionOfGamesByCell(games, WIN.board, 'openingCells').slice(0, 3)).toEqual([0.5, 1, 0]);
});

describe('a personal best', () => {
  const { name, torpedoes } = TORPEDO_DRILL;
  const drill = (id, shots, change) => ({
    ...WIN,
    mode: 'torpedo',
    rules: name,
    torpedoes,
    id,
    shots,
    ...change,
  });

  test('is the win with the fewest shots, and of equals the earliest', () => {
    const games = [drill('a', 12), drill('b', 9), drill('c', 9), drill('d', 20)];
    expect(personalBest(games, TORPEDO_DRILL)).toEqual({ game: 'b', shots: 9 });
  });

  test.each([
    ['a loss', { result: 'lost' }],
    ['a win that was not played out', { playedOut: false }],
    ['another rule set', { rules: 'Torpedo Hunt' }],
    ['another board', { board: { rows: 10, cols: 9 } }],
    ['another number of torpedoes', { torpedoes: { ...torpedoes, count: 26 } }],
    ['a game without the hydrophone', { torpedoes: { ...torpedoes, hydrophone: false } }],
    ['a game with returned torpedoes', { torpedoes: { ...torpedoes, returned: true } }],
  ])('does not come from %s', (_, change) => {
    expect(personalBest([drill('a', 5, change)], TORPEDO_DRILL)).toBeUndefined();
  });

  test('that the first release stored stands until a win takes fewer shots', () => {
    const stored = { game: 'old', shots: 9 };
    expect(personalBest([], TORPEDO_DRILL, stored)).toEqual(stored);
    expect(personalBest([drill('a', 10), drill('b', 9)], TORPEDO_DRILL, stored)).toEqual(stored);
    expect(personalBest([drill('a', 8)], TORPEDO_DRILL, stored)).toEqual({ game: 'a', shots: 8 });
  });
});

const MEDAL_CASES = {
  captainsMatch: [[{ opponent: 'Captain' }], [{ opponent: 'Captain', mode: 'friend' }]],
  admiralsFlag: [[{ opponent: 'Admiral' }], [{ opponent: 'Admiral', result: 'lost' }]],
  sharpshooter: [[{ shots: 35 }], [{ shots: 36 }]],
  broadside: [[{ longestStreak: 8 }], [{ longestStreak: 7 }]],
  unscathed: [[{ shipsAfloat: 5 }], [{ shipsAfloat: 5, opponent: 'Cadet' }]],
  turningTheTide: [[{ worstDeficit: 3 }], [{ worstDeficit: 2 }]],
  lastShip: [[{ shipsAfloat: 1 }], [{ shipsAfloat: 1, playedOut: false }]],
  fairWinds: [Array(5).fill({}), [{}, {}, { result: 'lost' }, {}, {}, {}]],
  sevenSeas: [
    ['Classic', 'Salvo', 'Sea Battle', 'Deep Water'].map((rules) => ({ rules })),
    ['Classic', 'Salvo', 'Sea Battle', 'Custom'].map((rules) => ({ rules })),
  ],
  twoBirds: [[{ sankTwoAtOnce: true, result: 'lost' }], [{}]],
  silentHunter: [25, 26].map((count) => [
    { rules: 'Torpedo Hunt', mode: 'torpedo', torpedoes: { count } },
  ]),
  seaLegs: [[{}], [{ mode: 'torpedo' }]],
};

test.each(MEDALS)('%s is earned when its condition is met, and not by a near miss', (medal) => {
  const [met, nearMiss] = MEDAL_CASES[medal].map((games) =>
    earned(...games.map((game) => ({ ...WIN, ...game }))),
  );
  expect(met).toContain(medal);
  expect(nearMiss).not.toContain(medal);
});

test('no medal is won with a hint, on a small board, against one ship or in pass and play', () => {
  expect(earned(FLAWLESS)).toHaveLength(4);
  for (const easy of [
    { hints: 1 },
    { board: { rows: 4, cols: 5 } },
    { ships: 1 },
    { mode: 'pass-and-play' },
  ])
    expect(earned({ ...FLAWLESS, ...easy })).toEqual([]);
});
