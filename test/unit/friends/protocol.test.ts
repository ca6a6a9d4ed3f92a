// What version 2 of the peer protocol added, and that none of it reaches a device on version 1.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SALVO } from '../../../src/rules/rule-sets.ts';
import { Pair, seedEntropy, settle } from '../support/devices.ts';

beforeEach(() => {
  seedEntropy(1);
  vi.useFakeTimers({ toFake: ['performance', 'setTimeout', 'clearTimeout', 'Date'] });
});
afterEach(() => vi.useRealTimers());

async function connected(pair = new Pair()) {
  await (await pair.pair()).flush();
  return [pair, ...pair.devices];
}

test('under version 1 only its own messages and fields are sent', async () => {
  const pair = new Pair();
  for (const device of pair.devices)
    device.edit = (message) => (message.versions ? { ...message, versions: [1, 1] } : message);
  const [, ann] = await connected(pair);
  await pair.play(() => ann.game.shots.length >= 4);
  ann.session.reactions.send('wow');
  await (await pair.cut()).play();
  ann.session.requestRematch(SALVO);
  ann.session.declineRematch();
  ann.session.dropDeleted(ann.game.header.id);

  expect(new Set(ann.sent.map(({ type, ...fields }) => `${type} ${Object.keys(fields)}`))).toEqual(
    new Set([
      'versions versions',
      'hello device,browser,name,nonce',
      'claims claims',
      'confirmations claims',
      'offer header,key',
      'holdings holdings',
      'entry entry,turn',
      'again after',
      'farewell reason',
    ]),
  );
});

test('a reaction that is unknown or comes too soon is dropped, and the link stays', async () => {
  const [pair, ann] = await connected();
  const shownAfter = async (ms, reaction) => {
    vi.advanceTimersByTime(ms);
    ann.inbox.put(JSON.stringify({ type: 'reaction', reaction }));
    await pair.flush();
    return ann.session.reactions.shownBy('them')?.id;
  };
  expect(await shownAfter(0, '<b>hello</b>')).toBeUndefined();
  expect(await shownAfter(0, 'wow')).toBe('wow');
  expect(await shownAfter(1000, 'ouch')).toBe('wow');
  expect(await shownAfter(1000, 'phew')).toBe('phew');
  expect(ann.session.connected).toBe(true);
});

test('two who accept each other’s rules at the same moment begin one game', async () => {
  const [pair, ann, ben] = await connected();
  await pair.play();
  const proposals = [6, 7].map((size) => ({ ...SALVO, board: { rows: size, cols: size } }));
  for (const [first, second] of [proposals, proposals.toReversed()]) {
    ann.session.requestRematch(first);
    ben.session.requestRematch(second);
    await pair.flush();
  }
  expect([ann.game.header.rules, ben.game.header]).toEqual([proposals[1], ann.game.header]);
});

test('a player sends one reaction at a time', async () => {
  const [, ann] = await connected();
  ann.session.reactions.send('wow');
  ann.session.reactions.send('ouch');
  vi.advanceTimersByTime(3000);
  ann.session.reactions.send('phew');
  expect(ann.sent.flatMap(({ reaction }) => reaction ?? [])).toEqual(['wow', 'phew']);
});

test('a handshake may take any time while messages come, and ends after 20 s of silence', async () => {
  const pair = await new Pair().pair();
  const [ann, ben] = pair.devices;
  while (!ben.game) {
    vi.advanceTimersByTime(9000);
    expect([await pair.deliver(1), await pair.deliver(0)]).toContain(true);
  }
  expect(performance.now()).toBeGreaterThan(40_000);
  expect([ann.session.closeReason, ben.session.closeReason]).toEqual([undefined, undefined]);

  await pair.pair();
  vi.advanceTimersByTime(19_999);
  await settle();
  expect(ann.session.closeReason).toBeUndefined();
  vi.advanceTimersByTime(1);
  expect(ann.session.closeReason).toBe('lost');
});
