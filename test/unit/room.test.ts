// The encrypted link of a room, over the real server's rooms with sockets in memory.
import { signal } from '@preact/signals-core';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { AsyncQueue } from '../../src/match/async-queue.ts';
import {
  makeInvitationCode,
  parseInvitationCode,
} from '../../src/modes/friend/rooms/invitation-code.ts';
import { agreeRoom, decrypt, publicKeyOf, roomCipher, roomIdOf } from '../../src/room/keys.ts';
import { LinkWithRoom } from '../../src/room/link-with-room.ts';
import { RoomLink } from '../../src/room/room-link.ts';
import { Rooms } from '../../src/server/rooms.ts';
import { cases } from './support/cases.ts';
import { damagedForms } from './support/damage.ts';
import { seedEntropy } from './support/devices.ts';

const [ANN, BEN, CY] = ['a', 'b', 'c'].map((digit) => digit.repeat(64));
const annsRoom = agreeRoom(ANN, publicKeyOf(BEN));
const bensRoom = agreeRoom(BEN, publicKeyOf(ANN));

beforeEach(() => {
  seedEntropy(1);
  vi.useFakeTimers({ toFake: ['performance', 'setTimeout', 'clearTimeout'] });
});
afterEach(() => vi.useRealTimers());

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** A device's way to `rooms`, which can be changed. `inject` makes a frame arrive. */
function connection(rooms) {
  const wire = { rooms, sent: [], received: [] };
  wire.dial = (id) => {
    const channels = new AsyncQueue();
    let hangUp = () => {};
    const redial = () => {
      hangUp();
      const inbox = new AsyncQueue();
      let handler;
      wire.inject = (frame) => inbox.put(frame);
      const send = (frame) => (
        frame.startsWith('#') || wire.received.push(frame),
        inbox.put(frame)
      );
      wire.rooms.accept({ send, listen: (given) => (handler = given), close() {} }, id, '');
      let open = true;
      hangUp = () => {
        if (open) handler.closed();
        open = false;
        inbox.close();
      };
      channels.put({
        send: (frame) => open && (wire.sent.push(frame), handler.receive(frame)),
        receive: () => inbox.take(),
      });
    };
    redial();
    return {
      alive: true,
      redial,
      nextChannel: () => channels.take(),
      close: () => (hangUp(), channels.close()),
    };
  };
  return wire;
}

/** Reads every channel of a link. `heard` has a list of messages for each. */
function talker(link) {
  const device = { link, heard: [] };
  void (async () => {
    while ((device.channel = await link.nextChannel())) {
      const messages = device.heard[device.heard.push([]) - 1];
      for (let text; (text = await device.channel.receive()) !== undefined;) messages.push(text);
    }
  })();
  return device;
}

async function meet(servers = Array(2).fill(new Rooms())) {
  const [ann, ben] = [annsRoom, bensRoom].map((room, index) => {
    const wire = connection(servers[index]);
    return Object.assign(talker(new RoomLink(wire.dial, room)), { wire });
  });
  await pass();
  return [ann, ben];
}

test('the two agree on a room that a third holder of the link cannot find or read', async () => {
  const cysRoom = agreeRoom(CY, publicKeyOf(ANN));
  expect([annsRoom.secret, annsRoom.place]).toEqual([bensRoom.secret, 1 - bensRoom.place]);
  expect(agreeRoom(ANN, '0'.repeat(64))).toBeUndefined();
  const [ann] = await meet();
  ann.channel.send('B7');
  expect(ann.wire.sent).toHaveLength(3);
  for (const secret of [publicKeyOf(ANN), cysRoom.secret]) {
    expect(roomIdOf(secret)).not.toBe(roomIdOf(annsRoom.secret));
    expect(ann.wire.sent.flatMap((frame) => decrypt(roomCipher(secret), frame) ?? [])).toEqual([]);
  }
});

test('whatever frames are replayed, reflected or changed, none is delivered, and the link recovers', async () => {
  const tampering = fc.tuple(fc.constantFrom('sent', 'received'), fc.nat(), fc.boolean());
  const property = fc.asyncProperty(fc.array(tampering, { minLength: 1 }), async (tamperings) => {
    vi.clearAllTimers();
    const [ann, ben] = await meet();
    const said = [];
    for (const [source, number, change] of tamperings) {
      said.push(`from Ann ${said.length}`);
      ann.channel.send(said.at(-1));
      ben.channel.send('from Ben');
      await pass();
      const frame = ben.wire[source].at(-1 - (number % ben.wire[source].length));
      ben.wire.inject(change ? (frame[0] === 'A' ? 'B' : 'A') + frame.slice(1) : frame);
      await pass(5000);
      expect([ann.link.alive, ben.link.alive]).toEqual([true, true]);
    }
    expect(ben.heard.flat()).toEqual(said);
  });
  await fc.assert(property, cases(200));
});

test('two who are on different servers find each other by dialling again', async () => {
  const [ann, ben] = await meet([new Rooms(), new Rooms()]);
  await pass(60_000);
  expect([ann.link.isAlone, ben.link.isAlone]).toEqual([true, true]);
  ann.wire.rooms = ben.wire.rooms;
  await pass(20_000);
  expect([ann.link.alive, ben.link.alive]).toEqual([true, true]);
});

test('a long record is paced, so that it arrives whole on one channel', async () => {
  const [ann, ben] = await meet();
  for (let count = 0; count < 100; count++) ann.channel.send('x'.repeat(8000));
  await pass(60_000);
  expect(ben.heard.map(({ length }) => length)).toEqual([100]);
});

test('a direct link that falls silent gives way to the room only if the friend comes there', async () => {
  const rooms = new Rooms();
  const [alive, channels] = [signal(true), new AsyncQueue()];
  const direct = {
    get alive() {
      return alive.value;
    },
    nextChannel: () => channels.take(),
    close: () => channels.close(),
  };
  const ann = talker(
    new LinkWithRoom(direct, () => new RoomLink(connection(rooms).dial, annsRoom)),
  );
  const socketsWhen = (isAlive) => ((alive.value = isAlive), rooms.load.sockets);
  expect([true, false, true, false].map(socketsWhen)).toEqual([0, 1, 0, 1]);
  const ben = talker(new RoomLink(connection(rooms).dial, bensRoom));
  await pass();
  ben.channel.send('B7');
  await pass();
  expect([ann.link.alive, ann.heard]).toEqual([true, [['B7']]]);
});

test('an invitation with any character changed, or cut anywhere, is refused or is the same', () => {
  const code = makeInvitationCode({ privateKey: ANN });
  expect(parseInvitationCode(code).value).toBe(publicKeyOf(ANN));
  for (const damaged of damagedForms(code)) {
    const { value, error } = parseInvitationCode(damaged);
    expect(['damaged', 'cut-short', publicKeyOf(ANN)]).toContain(value ?? error);
  }
});
