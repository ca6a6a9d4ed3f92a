// What is shown about the past depends on which games are stored, and not on how they got there.
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startComputerGame } from '../../../src/modes/computer/driver.ts';
import { startTorpedoGame } from '../../../src/modes/torpedo/driver.ts';
import { storedBestSetting } from '../../../src/modes/torpedo/settings.ts';
import { medalsIn } from '../../../src/review/medals.ts';
import { personalBest, streaks } from '../../../src/review/statistics.ts';
import { CUSTOM, TORPEDO_DRILL } from '../../../src/rules/rule-sets.ts';
import { shipOfLength } from '../../../src/rules/ships.ts';
import { makeBackup } from '../../../src/storage/backup-file.ts';
import { cases } from '../support/cases.ts';
import { across } from '../support/scripted-game.ts';
import { fireAt, launch, newDevice } from './support.ts';

const FOUR_BOATS = { ...CUSTOM, fleet: [1, 1, 1, 1].map(shipOfLength) };
const BEST = storedBestSetting(TORPEDO_DRILL);

/** A game to play. Few times are on offer, so that games often end in the same millisecond. */
const anyGame = fc.record({
  kind: fc.constantFrom('win', 'win', 'win', 'loss', 'drill'),
  misses: fc.nat(4),
  time: fc.integer({ min: 1, max: 6 }),
  deleted: fc.constantFrom(false, false, false, true),
});

async function play(app, { kind, misses, time }) {
  vi.setSystemTime(time);
  const layout = ['A1', 'C5', 'G2', 'J9'].map(across);
  const id = await (kind === 'drill'
    ? startTorpedoGame(app.modeServices, TORPEDO_DRILL)
    : startComputerGame(app.modeServices, FOUR_BOATS, 'Cadet', layout));
  const ships = await app.shipCells(id, 1);
  const water = [...Array(100).keys()].filter((cell) => !ships.includes(cell));
  if (kind === 'loss') await app.games.resign(id);
  else await fireAt(await app.open(id), [...water.slice(0, misses), ...ships]);
  return { playedAt: time, ...(await app.store.load(id)).value };
}

async function shownBy(app) {
  const { games } = await app.history.load();
  return {
    streaks: streaks(games),
    medals: [...medalsIn(games)].map(([medal, { id }]) => [medal, id]),
    best: personalBest(games, TORPEDO_DRILL, app.settings.get(BEST))?.shots,
  };
}

async function importInto(app, games, shots) {
  const settings = shots ? { [BEST.name]: { shots, game: 'from the first release' } } : {};
  expect((await app.backups.import(makeBackup({ games, settings }))).ok).toBe(true);
}

test('bests, streaks and medals do not depend on the order of playing, importing and deleting', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const anyBests = fc.array(fc.integer({ min: 5, max: 12 }), { maxLength: 3 });
  const anyPlans = fc.array(anyGame, { minLength: 4, maxLength: 12, size: 'max' });

  await fc.assert(
    fc.asyncProperty(anyPlans, anyBests, fc.gen(), async (plans, bests, generate) => {
      // One device plays the games, deletes some at once, and imports the stored bests first.
      newDevice();
      const player = await launch();
      for (const shots of bests) await importInto(player, [], shots);
      const games = [];
      for (const plan of plans) {
        const save = await play(player, plan);
        games.push({ ...plan, save });
        await shownBy(player);
        if (plan.deleted) await player.games.delete(save.header.id);
      }
      const shown = await shownBy(player);
      const drills = plans.filter(({ kind, deleted }) => kind === 'drill' && !deleted);
      const scores = [...bests, ...drills.map(({ misses }) => 5 + misses)];
      expect(shown.best).toBe(scores.length ? Math.min(...scores) : undefined);

      // Another imports them all in any order, some twice, and deletes last.
      newDevice();
      const importer = await launch();
      const again = generate(fc.subarray, games);
      const all = [...games, ...again];
      for (const { save } of generate(fc.shuffledSubarray, all, { minLength: all.length })) {
        await importInto(importer, [save]);
        await shownBy(importer);
      }
      for (const shots of bests.toReversed()) await importInto(importer, [], shots);
      for (const { save, deleted } of games)
        if (deleted) await importer.games.delete(save.header.id);
      expect(await shownBy(importer)).toEqual(shown);
    }),
    cases(60),
  );
});
