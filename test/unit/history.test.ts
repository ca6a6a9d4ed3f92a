import { expect, test } from 'vitest';
import { factsOf } from '../../src/review/facts.ts';
import { MEDALS, medalsIn } from '../../src/review/medals.ts';
import { contests, shareByCell, standings, streaks } from '../../src/review/statistics.ts';
import { cellOf, ROWS_CELLS, Table } from './support/table.ts';

const PLAYERS = [{ kind: 'person' }, { kind: 'computer', level: 'Ben' }];
const FLAWLESS = factsOf(new Table().volley(ROWS_CELLS).reveal().game, PLAYERS, 0);
const WIN = {
  ...FLAWLESS,
  opponent: 'Officer',
  opponentId: 'Officer',
  shots: 50,
  longestStreak: 3,
  shipsAfloat: 2,
};
const LOSS = { ...WIN, result: 'lost' };
const earned = (...games) => [...medalsIn(games).keys()].map(({ name }) => name);

test('a game’s facts come from its record', () => {
  expect(FLAWLESS).toMatchObject({
    against: 'computer',
    result: 'won',
    fought: true,
    shots: 17,
    longestStreak: 17,
    shipsAfloat: 5,
    hidden: ROWS_CELLS.map((name) => cellOf(name)),
    opening: [0, 1, 2, 3, 4],
  });
});

test('the record counts games with a winner against the computer or a friend', () => {
  const friend = (name, result) => ({
    ...WIN,
    against: 'friend',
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
    { ...WIN, against: 'shared' },
    { ...LOSS, against: 'nobody' },
    friend('Annie', 'won'),
  ];
  expect(standings(contests(games), 'opponentId', 'opponent')).toEqual([
    { name: 'Officer', won: 2, lost: 1 },
    { name: 'Annie', won: 2, lost: 0 },
  ]);
  expect(streaks(games)).toEqual({ current: 1, best: 3 });
});

test('a map is the share of games, on that board only', () => {
  const games = [
    { ...WIN, opening: [0, 0, 1] },
    { ...WIN, opening: [1] },
    { ...WIN, opening: [] },
    { ...WIN, board: { rows: 9, cols: 9 } },
  ];
  expect(shareByCell(games, WIN.board, 'opening').slice(0, 3)).toEqual([0.5, 1, 0]);
});

const FEATS = {
  'Captain’s Match': [[{ opponent: 'Captain' }], [{ opponent: 'Captain', against: 'friend' }]],
  'Admiral’s Flag': [[{ opponent: 'Admiral' }], [{ opponent: 'Admiral', result: 'lost' }]],
  Sharpshooter: [[{ shots: 35 }], [{ shots: 36 }]],
  Broadside: [[{ longestStreak: 8 }], [{ longestStreak: 7 }]],
  Unscathed: [[{ shipsAfloat: 5 }], [{ shipsAfloat: 5, opponent: 'Cadet' }]],
  'Turning the Tide': [[{ worstDeficit: 3 }], [{ worstDeficit: 2 }]],
  'Last Ship': [[{ shipsAfloat: 1 }], [{ shipsAfloat: 1, fought: false }]],
  'Fair Winds': [Array(5).fill({}), [{}, {}, { result: 'lost' }, {}, {}, {}]],
  'Seven Seas': [
    ['Classic', 'Salvo', 'Sea Battle', 'Deep Water'].map((rules) => ({ rules })),
    ['Classic', 'Salvo', 'Sea Battle', 'Custom'].map((rules) => ({ rules })),
  ],
  'Two Birds': [[{ sankTwoAtOnce: true, result: 'lost' }], [{}]],
  'Silent Hunter': [25, 26].map((count) => [
    { rules: 'Torpedo Hunt', against: 'nobody', torpedoes: { count } },
  ]),
  'Sea Legs': [[{}], [{ against: 'nobody' }]],
};

test.each(MEDALS)('$name is earned by its feat, and not by a near miss', ({ name }) => {
  const [feat, nearMiss] = FEATS[name].map((games) =>
    earned(...games.map((game) => ({ ...WIN, ...game }))),
  );
  expect(feat).toContain(name);
  expect(nearMiss).not.toContain(name);
});

test('no medal is won with a hint, on a pond, against one ship or on a shared device', () => {
  expect(earned(FLAWLESS)).toHaveLength(4);
  for (const easy of [
    { hints: 1 },
    { board: { rows: 4, cols: 5 } },
    { ships: 1 },
    { against: 'shared' },
  ])
    expect(earned({ ...FLAWLESS, ...easy })).toEqual([]);
});
