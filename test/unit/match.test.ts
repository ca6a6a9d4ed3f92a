import { expect, test, vi } from 'vitest';
import { audit } from '../../src/fleet/audit.ts';
import { outcomeOf } from '../../src/game/game.ts';
import { DONE, err } from '../../src/lib/result.ts';
import { watch } from '../../src/lib/watch.ts';
import { LocalSeat } from '../../src/match/local-seat.ts';
import { Match } from '../../src/match/match.ts';
import { MemoryStore } from './support/memory-store.ts';
import { across, computerChoice, ScriptedGame } from './support/scripted-game.ts';

const PLAYERS = [{ kind: 'person' }, { kind: 'computer', level: 'Captain' }];
const chooser = async (game) => computerChoice(game, 5);

async function createGame() {
  const store = new MemoryStore();
  const { header, entries, secrets } = new ScriptedGame();
  await Match.create(
    store,
    header,
    PLAYERS,
    entries.map((entry, side) => ({ entry, secret: secrets[side] })),
  );
  return { store, id: header.id };
}

async function openMatch({ store, id }, choosers = []) {
  const match = (await Match.open(store, id)).value;
  return { match, seats: [0, 1].map((side) => new LocalSeat(match, side, choosers[side])) };
}

const finishedGame = (match) =>
  new Promise((resolve) =>
    watch(
      () => match.game,
      (game) => game.endings.every(Boolean) && resolve(game),
    ),
  );

test('two seats play to an audited end, and each entry is stored before it is shown', async () => {
  const game = await createGame();
  const { match } = await openMatch(game, [chooser, chooser]);
  const unstored = [];
  watch(
    () => match.game,
    ({ turnEntries }) => {
      const stored = game.store.saves.get(game.id).rows.map(({ entry }) => entry);
      unstored.push(...turnEntries.filter((turn) => !stored.includes(turn)));
    },
  );
  const end = await finishedGame(match);
  expect(unstored).toEqual([]);
  expect([audit(end, 0).kind, audit(end, 1).kind]).toEqual(['verified', 'verified']);
  expect(game.store.summariesById.get(game.id).due).toEqual([false, false]);
});

test('a game that crashes before any one of its writes resumes to the same end', async () => {
  const whole = await finishedGame((await openMatch(await createGame(), [chooser, chooser])).match);
  const game = await createGame();
  for (let length = 4; length <= whole.turnEntries.length + 2; length += 2) {
    const crash = new Promise((crashed) => {
      game.store.beforeAppend = (save) =>
        save.rows.length >= length ? new Promise(crashed) : undefined;
    });
    await openMatch(game, [chooser, chooser]);
    await crash;
  }
  game.store.beforeAppend = () => {};
  expect(await finishedGame((await openMatch(game, [chooser, chooser])).match)).toEqual(whole);
});

test('a shot and its answer are one write, and a save that ends between them is answered', async () => {
  const game = await createGame();
  const writes = [];
  game.store.beforeAppend = ({ rows }) => writes.push(rows.length);
  await (await openMatch(game)).seats[0].fire([1]);
  expect(writes).toEqual([4]);

  const answer = game.store.saves.get(game.id).rows.pop();
  await (await openMatch(game)).match.settled();
  expect(game.store.saves.get(game.id).rows.slice(3)).toEqual([answer]);
});

test('a refused shot is not stored, and a second tap in the same turn is dropped', async () => {
  const game = await createGame();
  const { match, seats } = await openMatch(game);
  expect(await seats[0].fire([100])).toEqual(err('off-board'));
  expect(await Promise.all([seats[0].fire([1]), seats[0].fire([2])])).toEqual([DONE, err('stale')]);
  await match.settled();
  expect(game.store.saves.get(game.id).rows.map(({ entry }) => entry.type)).toEqual([
    'commit',
    'commit',
    'fire',
    'report',
  ]);
});

test('the tab that loses a race reloads, and shows only the stored history', async () => {
  const game = await createGame();
  const [first, second] = [await openMatch(game), await openMatch(game)];
  expect(await Promise.all([first.seats[0].fire([1]), second.seats[0].fire([2])])).toEqual([
    DONE,
    err('stale'),
  ]);
  await Promise.all([first.match.settled(), second.match.settled()]);
  expect(second.match.game).toEqual(first.match.game);
  expect(second.match.game.shots.map(({ cell }) => cell)).toEqual([1]);
});

test('resigning while the computer chooses stops its shot and reveals both fleets', async () => {
  let answer;
  const slow = vi.fn(() => new Promise((resolve) => (answer = resolve)));
  const { match, seats } = await openMatch(await createGame(), [undefined, slow]);
  await seats[0].fire([99]);
  await match.settled();
  await seats[0].resign();
  answer({ cells: [0], fleetMove: 'hold' });
  const end = await finishedGame(match);
  expect(slow.mock.calls[0][2].aborted).toBe(true);
  expect(end.turnEntries).toHaveLength(2);
  expect(outcomeOf(end)).toEqual({ by: 'resignation', winner: 1 });
});

test('a game deleted while it is open is not written again', async () => {
  const game = await createGame();
  const { match, seats } = await openMatch(game);
  game.store.saves.clear();
  expect(await seats[0].fire([1])).toEqual(err('stale'));
  expect([match.loadError, game.store.saves.size]).toEqual(['missing', 0]);
});

test.each([
  ['breaks the rules', (rows) => rows.push(rows[0])],
  ['has lost a secret', (rows) => delete rows[1].secret],
  [
    'has a changed secret',
    (rows) => (rows[1].secret.layout = rows[1].secret.layout.with(4, across('J1'))),
  ],
])('a save that %s is damaged', async (_, corrupt) => {
  const { store, id } = await createGame();
  corrupt(store.saves.get(id).rows);
  expect(await Match.open(store, id)).toEqual(err('damaged'));
});
