import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { audit } from '../../src/fleet/audit.ts';
import { commitTo } from '../../src/fleet/commitment.ts';
import { nextActionOf, outcomeOf } from '../../src/game/game.ts';
import { DONE, err, ok } from '../../src/lib/result.ts';
import { LocalSeat } from '../../src/match/local-seat.ts';
import { Match } from '../../src/match/match.ts';
import { agreeVersion, MAX_MESSAGE_LENGTH } from '../../src/match/remote/messages.ts';
import { restore } from '../../src/match/restore.ts';
import { FriendStore } from '../../src/modes/friend-store.ts';
import { randomLayout } from '../../src/rules/random-layout.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { CUSTOM, DEEP_WATER, RULE_SETS, SALVO } from '../../src/rules/rule-sets.ts';
import { shipOfLength } from '../../src/rules/ships.ts';
import { cases } from './support/cases.ts';
import { LEFT, Pair, RIGHT, seedEntropy, settle, SMALL } from './support/devices.ts';
import { across, cellOf, DEEP_FLEET, fleetOf } from './support/scripted-game.ts';

beforeEach(() => seedEntropy(1));

/** A game stopped with no message in transit and Ann due to fire. */
async function midGame(shots = 6) {
  const pair = await new Pair().pair();
  const [ann] = pair.devices;
  await pair.play(() => ann.game?.shots.length >= shots);
  await pair.flush();
  return { pair, ann, ben: pair.devices[1] };
}

const closeReasons = (pair) => pair.devices.map(({ session }) => session.closeReason);

describe('a match', () => {
  test('simultaneous requests for a rematch make one game, and the other side starts', async () => {
    const pair = await (await new Pair().pair()).play();
    const [ann, ben] = pair.devices;
    const first = ann.game;
    expect([first.header.names, first.header.starter]).toEqual([['Ann', 'Ben'], 0]);
    for (const { session } of pair.devices) session.requestRematch();
    await pair.flush();
    expect([ann.store.saves.size, ben.store.saves.size, ann.game.header.starter]).toEqual([
      2, 2, 1,
    ]);

    await pair.play(() => ann.game.shots.length > 0);
    await (await pair.pair(1)).flush();
    await ben.seat.resign();
    await pair.flush();

    // Ben started the last game and is now the inviter, so Ann starts as side 1.
    ann.session.requestRematch();
    await pair.flush();
    expect([ben.session.rematch, ben.store.saves.size]).toEqual([
      { ours: undefined, theirs: SMALL, declined: false },
      2,
    ]);
    ben.session.requestRematch();
    await pair.flush();
    expect([ann.game.header.names, ann.game.header.starter]).toEqual([['Ben', 'Ann'], 1]);
  });

  test('a resignation made with no link reaches the other side, and the next pairing begins a new game', async () => {
    const { pair, ann, ben } = await midGame();
    await ann.seat.resign();
    const { id } = ann.game.header;
    await (await pair.pair(1, SALVO)).flush();
    const [anns, bens] = pair.devices.map(({ store }) => restore(store.saves.get(id)).value);
    expect([audit(anns, 1).kind, audit(bens, 0).kind]).toEqual(['verified', 'verified']);
    expect([ann.game.header.rules, ben.game.header.rules]).toEqual([SALVO, SALVO]);
  });

  test.each([
    ['deleted', (ben, save) => new FriendStore(ben.settings).rememberDeleted(save)],
    ['not-found', () => {}],
  ])(
    'a game that one side lacks is reported as %s, and the other keeps its copy',
    async (status, remember) => {
      const { pair, ann, ben } = await midGame();
      const { id } = ann.game.header;
      await remember(ben, ben.store.saves.get(id));
      await ben.store.delete(id);
      await (await pair.pair()).flush();
      expect([[...ann.session.statuses], ben.session.statuses.size]).toEqual([[[id, status]], 0]);
      expect([ann.game.header.id === id, ann.store.saves.has(id)]).toEqual([false, true]);
    },
  );

  test('rules are checked away from the page’s thread before a game with no own fleet is opened', async () => {
    const pair = await (await new Pair().pair()).flush();
    const [ann, ben] = pair.devices;
    const { id } = ann.game.header;
    await ann.seat.commit({ layout: randomLayout(SMALL, seededRandom([1])), salt: '0'.repeat(64) });
    await pair.flush();
    await (await pair.pair()).flush();
    expect([ben.game.header.id, ann.checkedRules, ben.checkedRules]).toEqual([id, [], [SMALL]]);
  });

  test('a device restored to an earlier state gets its own entries back, and fires only then', async () => {
    const { pair, ann, ben } = await midGame(2);
    const backup = ann.store.copy();
    await pair.play(() => ann.game.shots.length >= 10);
    ann.store = backup;
    await pair.pair();
    const progress = new Set();
    while (!ann.session.connected) {
      progress.add(ann.session.progress);
      await pair.step();
    }
    expect([...progress].some((fraction) => fraction >= 0 && fraction < 1)).toBe(true);
    expect(ann.session.progress).toBeUndefined();
    expect(ann.game.turnEntries.length).toBeGreaterThanOrEqual(20);
    await pair.play();
    expect([ann.game, closeReasons(pair)]).toEqual([ben.game, [undefined, undefined]]);
  });

  test.each([
    ['played on', (pair, ann) => pair.play(() => ann.game.shots.length >= 10), 'resignation'],
    [
      'resigned later',
      (pair, ann) => ann.seat.fire([0]).then(() => ann.seat.resign()),
      'resignation',
    ],
    ['played to the end', (pair) => pair.play(), 'sinking'],
    ['seen the friend resign', (pair, ann, ben) => ben.seat.resign(), 'resignation'],
  ])('a restored device may resign a game in which it had %s', async (_, goOn, by) => {
    const { pair, ann, ben } = await midGame(2);
    const backup = ann.store.copy();
    await goOn(pair, ann, ben);
    await pair.flush();
    const { header, turnEntries } = ben.game;
    const alone = (await Match.open(backup, header.id)).value;
    await new LocalSeat(alone, ann.seat.side).resign();
    ann.store = backup;
    await (await pair.pair()).flush();

    const [ours, theirs] = pair.devices.map(
      ({ store }) => restore(store.saves.get(header.id)).value,
    );
    expect(closeReasons(pair)).toEqual([undefined, undefined]);
    expect([ours, ours.turnEntries, outcomeOf(ours).by]).toEqual([theirs, turnEntries, by]);
    expect([audit(ours, 0).kind, audit(ours, 1).kind]).toEqual(['verified', 'verified']);
  });

  test('records that truly differ are left as stored', async () => {
    const { pair, ann, ben } = await midGame(2);
    const backups = pair.devices.map(({ store }) => store.copy());
    await ann.seat.fire([0]);
    await pair.flush();
    const withFirstShot = ben.store.copy();
    [ann.store, ben.store] = backups;
    await (await pair.pair()).flush();
    await ann.seat.fire([4]);
    ben.store = withFirstShot;

    const before = pair.devices.map(({ store }) => structuredClone(store.saves));
    await (await pair.pair()).flush();
    expect(closeReasons(pair)).toEqual(['records-differ', 'records-differ']);
    expect(pair.devices.map(({ store }) => store.saves)).toEqual(before);
    expect(ann.game.header).toEqual(ben.game.header);
  });

  test('an entry of our side that our secret did not write is not taken', async () => {
    const { pair, ann, ben } = await midGame(2);
    const backup = ann.store.copy();
    await ann.seat.fire([0]);
    await pair.flush();
    ann.store = backup;
    const forge = ({ entry, turn }) => ({
      entry: entry.type === 'fire' ? { ...entry, cells: [4] } : entry,
      turn,
    });
    ben.edit = (message) =>
      message.entries ? { ...message, entries: message.entries.map(forge) } : message;
    await (await pair.pair()).flush();
    expect([ann.session.closeReason, ann.store.saves]).toEqual(['records-differ', backup.saves]);
  });

  test('a device without the key is sent nothing of the record', async () => {
    const { pair, ann, ben } = await midGame();
    const save = ben.store.saves.get(ann.game.header.id);
    ben.store.saves.set(save.header.id, {
      ...save,
      players: [{ ...save.players[0], key: '0'.repeat(64) }, save.players[1]],
    });
    ann.sent = [];
    await (await pair.pair()).flush();
    expect(
      ann.sent.filter(({ game, standings }) => game === save.header.id || standings?.length),
    ).toEqual([]);
    expect(ann.game.header.id).not.toBe(save.header.id);
  });
});

describe('cheats', () => {
  const editEntries = (device, edit) => {
    device.edit = (message) =>
      message.type === 'entry'
        ? { ...message, entry: edit(message.entry) ?? message.entry }
        : message;
  };

  async function verdictOnBen(cheat) {
    const pair = new Pair();
    const [ann, ben] = pair.devices;
    editEntries(ben, (entry) => cheat(entry, ben.game?.header));
    await (await pair.pair()).play(() => ann.game?.shots.length >= 3);
    await pair.flush();
    await ann.seat.resign();
    await pair.flush();
    return audit(ann.game, 1);
  }

  test('a swapped fleet is caught', async () => {
    const swap = (entry) => entry.secret && { ...entry, secret: { ...entry.secret, layout: LEFT } };
    expect(await verdictOnBen(swap)).toEqual({
      kind: 'contradicted',
      fault: 'commitment',
      round: 0,
    });
  });

  test('a false miss is caught at its turn', async () => {
    const deny = (entry) => entry.results && { ...entry, results: [{ hit: false, sunk: [] }] };
    expect(await verdictOnBen(deny)).toEqual({ kind: 'contradicted', fault: 'answer', round: 1 });
  });

  test('an illegal layout is caught, though it matches its commitment', async () => {
    const secret = { layout: RIGHT.map(() => across('A1')), salt: 'c'.repeat(64) };
    const stack = (entry, header) =>
      entry.hash ? commitTo(header, 1, secret) : entry.secret && { ...entry, secret };
    expect(await verdictOnBen(stack)).toEqual({ kind: 'contradicted', fault: 'layout', round: 0 });
  });

  test('a fleet that is withheld is reported as not revealed', async () => {
    expect(await verdictOnBen((entry) => entry.secret && { ...entry, secret: null })).toEqual({
      kind: 'not-revealed',
    });
  });
});

test('before the end, nothing sent depends on the layout except hashes and answers', async () => {
  async function transcript(layout) {
    seedEntropy(1);
    const pair = new Pair();
    const [ann, ben] = pair.devices;
    ben.layout = layout;
    await (
      await pair.pair(0, { ...SMALL, board: { rows: 10, cols: 10 } })
    ).play(() => ann.game?.commitments[1] && ben.game.commitments[0]);
    for (const cell of [0, 90, 95, 99]) {
      for (const { seat } of pair.devices) {
        await seat.fire([cell]);
        await pair.flush();
      }
      await (await pair.cut()).flush();
    }
    expect(ben.game.shots).toHaveLength(8);
    return JSON.stringify(ben.sent);
  }
  const [left, right] = [await transcript(LEFT), await transcript(RIGHT)];
  const masked = (text) =>
    text.replace(/[0-9a-f]{64}/g, 'HASH').replace(/"results":\[.*?\}\]/g, 'ANSWER');
  expect(left).not.toBe(right);
  expect(masked(left)).toBe(masked(right));
  expect(left).not.toContain('b'.repeat(64));
});

describe('bad messages', () => {
  const entry = (entry, turn = 12) => JSON.stringify({ type: 'entry', entry, turn });
  const fire = (side) => ({ type: 'fire', side, cells: [0], seal: '0'.repeat(64) });

  async function afterReceiving(text) {
    const { pair, ann } = await midGame();
    expect(nextActionOf(ann.game, 0)).toBe('fire');
    const before = structuredClone(ann.store.saves);
    ann.inbox.put(typeof text === 'function' ? text(ann) : text);
    await pair.flush();
    expect(ann.store.saves).toEqual(before);
    return closeReasons(pair);
  }

  test.each([
    ['not JSON', '{', 'malformed'],
    ['of no known type', '{"type":"surrender"}', 'malformed'],
    ['off its schema', entry({ ...fire(1), cells: [-1] }), 'malformed'],
    [
      'oversized',
      `{"type":"again","after":"${'0'.repeat(32)}"}`.padEnd(MAX_MESSAGE_LENGTH + 1),
      'oversized',
    ],
    ['out of turn', entry(fire(1)), 'against-the-rules'],
    ['written as our side', entry(fire(0)), 'against-the-rules'],
    ['rewriting a turn', entry(fire(1), 2), 'against-the-rules'],
    [
      'resigning for us',
      entry({ type: 'end', side: 0, secret: null, resignedAt: 12 }, null),
      'against-the-rules',
    ],
    [
      'ending too soon',
      entry({ type: 'end', side: 1, secret: null, resignedAt: null }, null),
      'against-the-rules',
    ],
    ['a second hello', JSON.stringify({ type: 'versions', versions: [1, 1] }), 'against-the-rules'],
    [
      'an offer mid-game',
      ({ game }) => JSON.stringify({ type: 'offer', header: game.header, key: '0'.repeat(64) }),
      'against-the-rules',
    ],
  ])(
    'one that is %s is refused, and the stored game stays as it was',
    async (_, text, closeReason) => {
      expect(await afterReceiving(text)).toEqual([closeReason, 'they-refused']);
    },
  );

  test.each([
    ['that do not fit', { board: { rows: 4, cols: 4 } }],
    ['that cannot be won', { ...DEEP_WATER, laserAfter: 9 }],
    ['that are not on offer', { fleet: fleetOf(1) }],
  ])('rules %s are refused', async (_, change) => {
    const pair = new Pair();
    pair.devices[0].edit = ({ header, ...message }) =>
      header ? { ...message, header: { ...header, rules: { ...SMALL, ...change } } } : message;
    await (await pair.pair()).flush();
    expect([closeReasons(pair)[1], pair.devices[1].store.saves.size]).toEqual(['unknown-rules', 0]);
  });

  test('generated garbage, at any point of the handshake, never throws or changes what was stored', async () => {
    const { pair: model, ben: sender } = await midGame();
    await (await model.cut()).flush();
    const corrupt = (value, path, junk) => {
      const keys = value && typeof value === 'object' ? Object.keys(value) : [];
      if (!keys.length || !path.length) return junk;
      const key = keys[path[0] % keys.length];
      return Object.assign(structuredClone(value), {
        [key]: corrupt(value[key], path.slice(1), junk),
      });
    };
    const nearMiss = fc.tuple(
      fc.constantFrom(...sender.sent),
      fc.array(fc.nat(), { maxLength: 5 }),
      fc.jsonValue(),
    );
    const garbage = fc.oneof(
      fc.string({ unit: 'binary' }),
      nearMiss.map((parts) => JSON.stringify(corrupt(...parts))),
    );

    await fc.assert(
      fc.asyncProperty(
        fc.nat(6),
        fc.array(garbage, { minLength: 1, maxLength: 3 }),
        async (delivered, texts) => {
          const pair = new Pair();
          pair.devices.forEach((device, index) => (device.store = model.devices[index].store));
          const [ann] = (await pair.pair()).devices;
          for (let count = 0; count < delivered; count++)
            for (const from of [0, 1]) await pair.deliver(from);
          const [[id, before]] = structuredClone(model.devices[0].store.saves);
          for (const text of texts) ann.inbox.put(text);
          await settle();
          ann.inbox.close();
          ann.channels.close();
          await ann.running;
          expect(ann.store.saves.get(id)).toEqual(before);
        },
      ),
      cases(600),
    );
  });
});

test.each([
  ...RULE_SETS,
  { ...CUSTOM, fleet: [7, 1].map(shipOfLength), touching: false, firing: 'salvo' },
])('$name is played to a verified end on two devices', async (rules) => {
  const pair = new Pair();
  pair.devices.forEach(
    (device, seed) => (device.layout = randomLayout(rules, seededRandom([seed]))),
  );
  await (await pair.pair(0, rules)).play();
  expect(pair.devices.map(({ game }, side) => audit(game, 1 - side).kind)).toEqual([
    'verified',
    'verified',
  ]);
});

test('a secret move changes no message, hashes aside, until an answer differs', async () => {
  async function transcript(fleetMove) {
    seedEntropy(1);
    const pair = new Pair();
    const [ann, ben] = pair.devices;
    for (const device of pair.devices) device.layout = DEEP_FLEET;
    await (
      await pair.pair(0, DEEP_WATER)
    ).play(() => ann.game?.commitments[1] && ben.game.commitments[0]);
    const fire = async ({ seat }, name, fleetMove) => {
      expect(await seat.fire([cellOf(name)], fleetMove)).toEqual(DONE);
      await pair.flush();
    };
    for (const name of ['B2', 'D3', 'D3', 'J9']) {
      await fire(ann, 'J10');
      await fire(ben, name, name === 'J9' ? fleetMove : 'hold');
    }
    await fire(ann, 'J8');
    const masked = JSON.stringify([ben.sent, ann.game]).replace(/[0-9a-f]{64}/g, 'HASH');
    await fire(ben, 'J7');
    await fire(ann, 'F2');
    return [masked, ann.game.shots.at(-1).hit];
  }
  const [held, moved] = [await transcript('hold'), await transcript('E')];
  expect(moved[0]).toBe(held[0]);
  expect([held[1], moved[1]]).toEqual([true, false]);
});

describe('the handshake', () => {
  test('peers use the highest version that both know, or say who must update', () => {
    expect(agreeVersion([1, 3], [2, 5])).toEqual(ok(3));
    expect(agreeVersion([1, 3], [1, 1])).toEqual(ok(1));
    expect(agreeVersion([1, 1], [2, 3])).toEqual(err('we-must-update'));
    expect(agreeVersion([2, 3], [1, 1])).toEqual(err('they-must-update'));
  });

  test.each([
    [[1, 7], undefined],
    [[3, 7], 'we-must-update'],
  ])('a later build that speaks versions %j', async (versions, closeReason) => {
    const pair = new Pair();
    pair.devices[1].edit = (message) =>
      message.versions ? { ...message, versions, extra: true } : message;
    await (await pair.pair()).flush();
    expect(closeReasons(pair)[0]).toBe(closeReason);
    expect(pair.devices[0].session.connected).toBe(!closeReason);
  });

  test('two tabs of one browser are told that they cannot play each other', async () => {
    const pair = new Pair();
    pair.devices[1].self = pair.devices[0].self;
    expect(closeReasons(await (await pair.pair()).flush())).toEqual(['same-device', 'same-device']);
  });

  test('two devices that were restored from one backup can play each other', async () => {
    const pair = new Pair();
    pair.devices[1].self.device = pair.devices[0].self.device;
    await (await pair.pair()).play();
    expect(pair.devices.map(({ game }) => game.endings.includes(null))).toEqual([false, false]);
  });
});
