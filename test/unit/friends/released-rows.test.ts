import { promisifyRequest } from 'idb-keyval';
import { expect, test } from 'vitest';
import { prepareGlobals, World } from './world.ts';

test('a game that the first release kept as unfinished after its outcome is in History, with its date', async () => {
  prepareGlobals();
  const world = await World.of(2);
  const [ann, ben] = world.phones;
  await world.pair([ann, ben]);
  await world.play(1);
  const { id } = ann.view;
  await ben.load();
  await world.resign(ann);
  const playedAt = Date.now();
  await ann.database.write(async (store) => {
    store.put(await promisifyRequest(store.get(['finished', id])), ['unfinished', id]);
    store.delete(['finished', id]);
  });
  const history = async () => (await ann.history.load()).games;

  await world.wait(60_000);
  await ann.load();
  expect(await history()).toMatchObject([{ id, playedAt, result: 'lost', notRevealed: true }]);

  await world.pair([ann, ben]);
  await world.deliver();
  expect(await history()).toMatchObject([{ id, playedAt, result: 'lost' }]);
  expect((await history())[0].notRevealed).toBeUndefined();
});
