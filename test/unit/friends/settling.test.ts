// Old games are settled in the background on both kinds of list.
import { describe, expect, test } from 'vitest';
import { outcomeOf } from '../../../src/game/game.ts';
import { FriendStore } from '../../../src/modes/friend-store.ts';
import { prepareGlobals, World } from './world.ts';

/** Two who paired by code, began a game and closed their pages. */
async function partedInMidGame() {
  prepareGlobals();
  const world = await World.of(2);
  await world.pair(world.phones);
  await world.play(1);
  const { id } = world.phones[0].view;
  for (const phone of world.phones) await (await phone.load()).show('home');
  return { world, id, ann: world.phones[0], ben: world.phones[1] };
}

async function resignAlone(world, phone, id) {
  await phone.show(id);
  await world.resign(phone);
  await phone.show('home');
}

const resultsOn = async ({ history }) =>
  (await history.load()).games.map(({ result, notRevealed }) =>
    notRevealed ? 'unverified' : result,
  );

describe.each([
  ['the server’s list', (world) => Promise.all(world.phones.map((phone) => phone.show('list')))],
  ['a list that the debtor hosts', (world) => world.gather(world.phones)],
  ['a list that the other hosts', (world) => world.gather(world.phones.toReversed())],
])('on %s', (_, meet) => {
  test('a resignation arrives, and both are free again', async () => {
    const { world, id, ann, ben } = await partedInMidGame();
    await resignAlone(world, ann, id);
    await meet(world);
    await world.deliver();
    expect([await resultsOn(ann), await resultsOn(ben)]).toEqual([['lost'], ['won']]);
    const members = [...ann.play.client.state.members.values()];
    expect(members.map(({ playing }) => playing)).toEqual([false, false]);
  });

  test('word of a deleted game arrives', async () => {
    const { world, id, ann, ben } = await partedInMidGame();
    await world.delete(ann, id);
    await meet(world);
    await world.deliver();
    expect(new FriendStore(ben.settings).isDeletedByFriend(id)).toBe(true);
  });
});

test('a win is in the history at once, though the loser’s last message never arrives', async () => {
  prepareGlobals();
  const world = await World.of(2);
  await world.pair(world.phones);
  await world.play(1);
  const hasWon = ({ view }) => outcomeOf(view.game)?.winner === view.side;
  while (!world.phones.some(hasWon)) {
    for (const phone of world.phones) await world.move(phone);
    await world.deliver(1);
  }
  const { games } = await world.phones.find(hasWon).history.load();
  expect(games).toMatchObject([{ result: 'won', notRevealed: true }]);
});

test('a player who waits on the server, and then resigns, is heard by the friend on the list', async () => {
  prepareGlobals();
  const world = await World.of(2);
  const [ann, ben] = world.phones;
  await world.meetOnList([ann, ben]);
  await world.play(1);
  await ben.show('home');
  await (await ben.load()).show('list');
  await world.rest();
  expect(ann.view.link).toBe('elsewhere');
  await world.resign(ann);
  await world.deliver();
  expect([await resultsOn(ann), await resultsOn(ben)]).toEqual([['lost'], ['won']]);
});

test('on a hosted list, two who both have the game open see it end, and can go to the list', async () => {
  const { world, id, ann, ben } = await partedInMidGame();
  await world.gather(world.phones);
  for (const phone of [ann, ben]) await phone.show(id);
  await world.resign(ann);
  await world.deliver();
  for (const { view } of [ann, ben])
    expect([view.verdict.kind, view.cameFromList]).toEqual(['verified', true]);
});
