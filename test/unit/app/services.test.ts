import { readdirSync } from 'node:fs';
import { IDBObjectStore } from 'fake-indexeddb';
import { beforeEach, expect, test, vi } from 'vitest';
import { UnfinishedGameList } from '../../../src/app/shell/unfinished-games.ts';
import { watch } from '../../../src/lib/watch.ts';
import { MODE_KINDS } from '../../../src/modes/modes.ts';
import { startTorpedoGame } from '../../../src/modes/torpedo/driver.ts';
import { TORPEDO_DRILL } from '../../../src/rules/rule-sets.ts';
import { formatRoute, parseRoute } from '../../../src/ui/routes.ts';
import { MUTED, OWN_NAME } from '../../../src/ui/settings.ts';
import { fireAt, launch, newDevice, until } from './support.ts';

let app;
beforeEach(async () => {
  newDevice();
  app = await launch();
});

const startGame = () => startTorpedoGame(app.modeServices, TORPEDO_DRILL);
const overwrite = (key, value) => app.database.write((store) => void store.put(value, key));
const listed = () => new UnfinishedGameList(app, app.settings, async () => app).list();

test('the table of modes has one entry for each folder with an index.ts', () => {
  const indexes = readdirSync('src/modes', { recursive: true }).filter((file) =>
    /^[^/\\]+[/\\]index\.ts$/.test(file),
  );
  expect(indexes.map((file) => file.slice(0, -'/index.ts'.length)).sort()).toEqual(
    MODE_KINDS.toSorted(),
  );
});

test('a game that is open in two tabs follows the other’s shots, and its deletion', async () => {
  const id = await startGame();
  const otherTab = await launch();
  const [here, there] = [await app.open(id), await otherTab.open(id)];
  await fireAt(there, [7]);
  await until(() => here.game.shots.length > 0);
  expect(here.game).toEqual(there.game);

  await otherTab.games.delete(id);
  await until(() => here.loadError);
  expect([here.loadError, (await app.games.open(id)).error]).toEqual(['missing', 'missing']);
});

test('a damaged summary is written again, and damaged rows are listed once they are found', async () => {
  const id = await startGame();
  await overwrite(['unfinished', id], 'rubbish');
  expect(await listed()).toMatchObject([{ summary: { value: { id, torpedoes: 25 } } }]);

  await overwrite(['game', id, 1], 'rubbish');
  expect((await listed())[0].summary.ok).toBe(true);
  expect((await app.games.open(id)).error).toBe('damaged');
  expect(await listed()).toMatchObject([{ id, summary: { error: 'damaged' } }]);
});

test('a setting takes effect at once, is observed, and is there after a reload', async () => {
  const seen = [];
  watch(
    () => app.settings.get(MUTED),
    (muted) => seen.push(muted),
  );
  const stored = app.settings.set(MUTED, true);
  expect(seen).toEqual([undefined, true]);
  await stored;
  expect((await launch()).settings.get(MUTED)).toBe(true);
});

test('an update starts from what another tab stored, and a damaged setting counts as unset', async () => {
  await (await launch()).settings.set(OWN_NAME, 'Ann');
  expect(await app.settings.update(OWN_NAME, (name) => `${name}ie`)).toBe('Annie');
  await overwrite(['setting', OWN_NAME.name], { format: 1, value: 7 });
  expect((await launch()).settings.get(OWN_NAME)).toBeUndefined();
});

test('a setting whose write failed is written once a game’s write succeeds', async () => {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect([(await app.settings.set(MUTED, true)).error, app.database.failure.problem]).toEqual([
    'full',
    'full',
  ]);
  put.mockRestore();
  await startGame();
  expect((await launch()).settings.get(MUTED)).toBe(true);
});

test('a default stays out of backups until the player sets it, and then stays in', async () => {
  const exported = async () =>
    JSON.parse(await (await app.backups.export()).file.text()).settings.name;
  await app.settings.setOnPlayersBehalf(OWN_NAME, 'Bosun Tern');
  app = await launch();
  expect([app.settings.get(OWN_NAME), await exported()]).toEqual(['Bosun Tern', undefined]);
  await app.settings.set(OWN_NAME, 'Ann');
  await app.settings.setOnPlayersBehalf(OWN_NAME, 'Ann');
  expect(await exported()).toBe('Ann');
});

test('a dismissed notice stays away until its message changes, and a suppressed one comes back', () => {
  const { notices } = app;
  const challenged = (name) => ({ message: { key: 'notice.challenged', values: { name } } });
  notices.set('lobby', challenged('Ann'));
  notices.dismiss(notices.visible[0]);
  notices.set('lobby', challenged('Ann'));
  expect(notices.visible).toEqual([]);

  const [first, second] = [new AbortController(), new AbortController()];
  notices.suppress('lobby', first.signal);
  notices.suppress('lobby', second.signal);
  notices.set('lobby', challenged('Ben'));
  first.abort();
  expect(notices.visible).toEqual([]);
  second.abort();
  expect(notices.visible).toEqual([challenged('Ben')]);
});

test.each([
  ...['#/', '#/computer', '#/pass', '#/friend', '#/drill', '#/hunt', '#/history', '#/settings'],
  ...['#/game/abc', '#/game/abc/review', '#/shared/1abcz', '#/pass/rematch'],
])('the route %s is read and written back', (hash) => {
  expect(formatRoute(parseRoute(hash))).toBe(hash);
});

test('a pairing link opens the friend screen with its code, and an unknown route opens home', () => {
  expect(parseRoute('#/pair/AQ')).toEqual({ screen: 'friend', code: '#/pair/AQ' });
  for (const hash of ['', '#/game', '#/nowhere'])
    expect(parseRoute(hash)).toEqual({ screen: 'home' });
});
