// Missions, Dailies and what they add up to, through the app's services.
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { loadCareer } from '../../../src/app/games/load-career.ts';
import { missionNumbered, MISSIONS } from '../../../src/missions/campaign.ts';
import { countedTries, findOrStartDaily } from '../../../src/modes/daily/driver.ts';
import { findOrStartMission } from '../../../src/modes/mission/driver.ts';
import { isUnlocked, nextMission, rankOf, totalStars } from '../../../src/review/career.ts';
import { isListed } from '../../../src/ui/screens/home/game-card.ts';
import { dayOn } from '../support/dailies.ts';
import { fireAt, launch, newDevice } from './support.ts';

const MONDAY = dayOn('2027-01-04');
const atHour = (hour) => ({ time: MONDAY * 86_400_000 + hour * 3_600_000, utcOffset: 0 });

let app;
beforeEach(async () => {
  newDevice();
  app = await launch();
});

const careerOn = (device) => loadCareer(device.database, device.lists, () => device.history.load());

/** Misses so many times, and then sinks the fleet. */
async function win(device, id, misses = 0) {
  const view = await device.open(id);
  const ships = await device.shipCells(id, 1);
  const untried = [...view.game.waters[1].marks.keys()].filter(
    (cell) => view.game.waters[1].marks[cell] === 'unknown',
  );
  await fireAt(view, untried.filter((cell) => !ships.includes(cell)).slice(0, misses));
  await fireAt(
    view,
    untried.filter((cell) => ships.includes(cell)),
  );
  return view;
}

const startMission = (number) => findOrStartMission(app.store, missionNumbered(number));

describe('a mission', () => {
  test('that is opened and left is not listed, and is the one that opens next time', async () => {
    const id = await startMission(1);
    expect((await app.lists.list('unfinished')).filter(isListed)).toEqual([]);
    expect(await startMission(1)).toBe(id);
    await fireAt(await app.open(id), [
      (await app.open(id)).game.waters[1].marks.indexOf('unknown'),
    ]);
    expect((await app.lists.list('unfinished')).filter(isListed)).toHaveLength(1);
  });

  test('that begins in mid-battle is listed from its first shot, before the reply', async () => {
    const { number } = MISSIONS.find(({ id }) => id === 'lastStand');
    const view = await app.open(await startMission(number));
    expect((await app.lists.list('unfinished')).filter(isListed)).toEqual([]);
    await view.fire([view.game.waters[1].marks.indexOf('unknown')], 'hold');
    view.close();
    const listed = (await app.lists.list('unfinished')).filter(isListed);
    expect(listed.map(({ summary }) => summary.value.due)).toEqual([[false, true]]);
  });

  test('keeps its best stars, until that game is deleted', async () => {
    const best = await win(app, await startMission(1));
    await win(app, await startMission(1), 5);
    expect((await careerOn(app)).stars.slice(0, 2)).toEqual([3, null]);
    await app.games.delete(best.id);
    expect((await careerOn(app)).stars[0]).toBe(1);
  });

  test('that is lost opens the next, and stays next until the player has gone on', async () => {
    expect(isUnlocked(await careerOn(app), 2)).toBe(false);
    await app.games.resign(await startMission(1));
    const stuck = await careerOn(app);
    expect([isUnlocked(stuck, 2), isUnlocked(stuck, 3), nextMission(stuck).number]).toEqual([
      true,
      false,
      1,
    ]);
    await win(app, await startMission(2));
    expect(nextMission(await careerOn(app)).number).toBe(3);
  });

  test('with a fleet that was dealt teaches the Admiral nothing', async () => {
    const { number } = MISSIONS.find(({ id }) => id === 'lastStand');
    await app.games.resign(await startMission(number));
    await app.settings.refresh();
    expect([(await app.history.load()).games.length, app.analyst.pastGames]).toEqual([1, []]);
  });
});

describe('a Daily', () => {
  test('is one game, when two tabs start it at once and after it has ended', async () => {
    const tabs = [app, await launch()];
    const ids = await Promise.all(
      tabs.map(({ store }) => findOrStartDaily(store, MONDAY, atHour(9))),
    );
    expect(ids[1]).toBe(ids[0]);
    expect(await app.store.summaries('unfinished')).toHaveLength(1);
    await app.games.resign(ids[0]);
    expect(await findOrStartDaily(app.store, MONDAY, atHour(10))).toBe(ids[0]);
    expect((await careerOn(app)).dailies).toMatchObject([{ day: MONDAY, completed: false }]);
    expect(rankOf(await careerOn(app)).points).toBe(0);
  });

  test.each([
    [8, 15],
    [10, 10],
  ])('begun at 9 here and at %i on an imported device counts as %i shots', async (hour, shots) => {
    await win(app, await findOrStartDaily(app.store, MONDAY, atHour(hour)), 5);
    const { file } = await app.backups.export();
    vi.stubGlobal('indexedDB', new indexedDB.constructor());
    const here = await launch();
    await win(here, await findOrStartDaily(here.store, MONDAY, atHour(9)));
    expect((await careerOn(here)).dailies).toMatchObject([{ shots: 10 }]);

    await here.backups.import(file);
    const { dailies } = await careerOn(here);
    expect(dailies).toMatchObject([{ shots }]);
    expect((await countedTries(here.store)).get(MONDAY).id).toBe(dailies[0].id);
  });
});

test('an import adds to the stars and the rank that were cached', async () => {
  await win(app, await startMission(1));
  await win(app, await findOrStartDaily(app.store, MONDAY, atHour(9)));
  const { file } = await app.backups.export();
  vi.stubGlobal('indexedDB', new indexedDB.constructor());
  app = await launch();
  await win(app, await startMission(2));
  expect(totalStars(await careerOn(app))).toBe(3);

  await app.backups.import(file);
  expect(rankOf(await careerOn(app))).toMatchObject({ id: 'deckhand', points: 7 });
  const history = vi.fn();
  expect(totalStars(await loadCareer(app.database, app.lists, history))).toBe(6);
  expect(history).not.toHaveBeenCalled();
});
