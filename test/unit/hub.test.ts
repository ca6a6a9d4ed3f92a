import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HostedLobby } from '../../src/lobby/hosted-lobby.ts';
import { HubConnection } from '../../src/lobby/hub-connection.ts';
import { Hub } from '../../src/lobby/hub.ts';
import { LIMITS } from '../../src/lobby/limits.ts';
import { LobbyClient } from '../../src/lobby/lobby-client.ts';
import { memberIdOf } from '../../src/lobby/roster.ts';
import { cases } from './support/cases.ts';
import { settle } from './support/devices.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['performance', 'setTimeout'] }));
afterEach(() => vi.useRealTimers());

const tokenOf = (number) => number.toString(16).padStart(64, '0');

function join(hub, number, { name = `P${number}`, partner = null, version = 1 } = {}) {
  const client = { id: memberIdOf(tokenOf(number)), received: [] };
  client.connection = new HubConnection(hub, {
    send: (text) => client.received.push(JSON.parse(text)),
    close: (reason) => (client.closed = reason),
  });
  client.send = (message) => client.connection.receive(JSON.stringify(message));
  client.last = (type) => client.received.findLast((message) => message.type === type);
  client.challenge = (other, terms = `by ${name}`) =>
    client.send({ type: 'challenge', to: other.id, terms });
  client.answer = (type) =>
    client.send({ type, serial: client.last('challenges')?.incoming?.serial ?? 0 });
  client.relay = (text, channel = client.last('channel')?.channel ?? 0) =>
    client.send({ type: 'relay', channel, text });
  client.relayed = () =>
    client.received.flatMap(({ type, text }) => (type === 'relay' ? text : []));
  client.send({ type: 'join', version, token: tokenOf(number), name, partner });
  return client;
}

function lobbyOf(count) {
  const hub = new Hub();
  return [hub, ...Array.from({ length: count }, (_, number) => join(hub, number))];
}

function pair(challenger, other) {
  challenger.challenge(other);
  other.answer('accept');
}

test('names that look alike are numbered, within the length of a name', () => {
  const hub = new Hub();
  const long = '🚢'.repeat(40);
  const names = ['Ann', 'ann', 'Ａnn\u200b', 'Ann (2)', long, long];
  const last = names.map((name, number) => join(hub, number, { name })).at(-1);
  expect(last.last('welcome').players.map(({ name }) => name)).toEqual([
    'Ann',
    'ann (2)',
    'Ａnn\u200b (3)',
    'Ann (2) (2)',
    long,
    `${'🚢'.repeat(34)} (2)`,
  ]);
});

test('two who challenge each other make one game, by the earlier rules', () => {
  const [, ann, ben] = lobbyOf(2);
  ben.challenge(ann);
  ann.challenge(ben);
  expect([ann.last('seated'), ben.last('seated')]).toMatchObject([
    { partner: ben.id, terms: null },
    { partner: ann.id, terms: 'by P1' },
  ]);
  for (const client of [ann, ben])
    expect(client.last('challenges')).toMatchObject({ outgoing: null, incoming: null });
});

test('an accept sent before a withdrawal arrived accepts neither that challenge nor its successor', () => {
  const [, ann, ben] = lobbyOf(2);
  ann.challenge(ben);
  const { serial } = ben.last('challenges').incoming;
  ann.send({ type: 'withdraw' });
  ann.challenge(ben, 'other rules');
  ben.send({ type: 'accept', serial });
  expect(ben.last('seated')).toBeUndefined();
  expect(ben.last('challenges').incoming.terms).toBe('other rules');
});

test('a challenger who leaves is replaced by the next in the queue', () => {
  const [, ann, ben, cy] = lobbyOf(3);
  ann.challenge(cy);
  ben.challenge(cy);
  ann.connection.leaveHub();
  expect(cy.last('called-off')).toMatchObject({ name: 'P0', why: 'left' });
  expect(cy.last('challenges').incoming.from).toBe(ben.id);
});

test('nobody can send, accept or resume as another', () => {
  const [hub, ann, ben, cy, dee] = lobbyOf(4);
  dee.challenge(ann);
  cy.send({ type: 'accept', serial: ann.last('challenges').incoming.serial });
  expect(dee.last('seated')).toBeUndefined();
  pair(ann, ben);
  cy.relay('forged', ann.last('channel').channel);
  ben.connection.leaveHub();
  const impostor = join(hub, 9, { name: 'P1', partner: ann.id });
  impostor.relay('forged', ann.last('channel').channel ?? 1);
  expect([ann.relayed(), impostor.last('channel')]).toEqual([[], undefined]);
  expect(JSON.stringify([ann, ben, cy].map(({ received }) => received))).not.toContain(tokenOf(0));
});

test('a pair forms again after a reload and in a new hub, and messages for the old channel are discarded', () => {
  const [hub, ann, ben] = lobbyOf(2);
  pair(ann, ben);
  const old = ann.last('channel').channel;
  const reloaded = join(hub, 1, { partner: ann.id });
  ann.relay('late', old);
  ann.relay('fresh');
  expect([ben.closed, reloaded.relayed()]).toEqual(['replaced', ['fresh']]);

  const restarted = new Hub();
  const [first, second] = [
    join(restarted, 0, { partner: ben.id }),
    join(restarted, 1, { partner: ann.id }),
  ];
  second.relay('again');
  expect(first.relayed()).toEqual(['again']);
  const onTheList = join(restarted, 1);
  expect(onTheList.last('welcome').players[0]).toMatchObject({ playing: true, waitingFor: ben.id });
});

test('a member joins one who is waiting for it, and can go again with the other still waiting', () => {
  const hub = new Hub();
  const [ann, cy] = [join(hub, 0, { version: 2 }), join(hub, 2, { version: 2 })];
  const ben = join(hub, 1, { partner: ann.id });
  cy.send({ type: 'wait-for', partner: ben.id });
  cy.relay('from a stranger');
  ann.send({ type: 'wait-for', partner: ben.id });
  ann.relay('I resigned');
  ann.send({ type: 'wait-for', partner: null });
  ann.relay('too late');

  expect(ben.relayed()).toEqual(['I resigned']);
  expect([ben.last('channel').channel, ben.last('deserted')]).toEqual([null, undefined]);
  expect(ben.last('player').player).toMatchObject({ id: ann.id, playing: false });
});

test('each limit drops with its reason', () => {
  const [hub, fast, steady, large, garbled] = lobbyOf(LIMITS.members);
  expect(join(hub, 999).closed).toBe('full');
  expect(join(hub, 5).closed).toBeUndefined();
  expect(join(hub, 6, { version: 3 }).closed).toBe('version');
  for (let sent = 0; sent < LIMITS.costInABurst; sent++) fast.relay('');
  for (let sent = 0; sent < 2000; sent++) {
    steady.relay('');
    vi.advanceTimersByTime(1000 / LIMITS.costPerSecond);
  }
  large.relay('x'.repeat(LIMITS.messageSize));
  garbled.connection.receive('{');
  expect([fast, steady, large, garbled].map(({ closed }) => closed)).toEqual([
    'too-fast',
    undefined,
    'too-large',
    'malformed',
  ]);
  expect(hub.size).toBe(LIMITS.members - 3);
});

test('whatever five players do, a message reaches only a partner, and challenges agree on both sides', () => {
  const who = fc.nat(4);
  const action = fc.constantFrom(
    'challenge',
    'challenge',
    'accept',
    'decline',
    'withdraw',
    'stand-up',
    'reload',
    'return',
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(action, who, who), { maxLength: 40 }), (steps) => {
      const [hub, ...clients] = lobbyOf(5);
      const partnerOf = ({ received, joinedWith }) => {
        const message = received.findLast(({ type }) =>
          ['seated', 'deserted', 'unpaired'].includes(type),
        );
        return message ? (message.partner ?? null) : (joinedWith ?? null);
      };
      for (const [type, actor, other] of steps) {
        const client = clients[actor];
        if (type === 'challenge') client.challenge(clients[other]);
        else if (type === 'accept' || type === 'decline') client.answer(type);
        else if (type === 'reload' || type === 'return') {
          const joinedWith = type === 'reload' ? partnerOf(client) : null;
          clients[actor] = Object.assign(join(hub, actor, { partner: joinedWith }), { joinedWith });
        } else {
          client.send({ type });
          if (type === 'stand-up') client.received.push({ type: 'unpaired' });
        }
      }
      for (const client of clients) client.relay(client.id);
      for (const client of clients) {
        const partner = partnerOf(client);
        const mutual = partner && partnerOf(clients.find(({ id }) => id === partner)) === client.id;
        expect(client.relayed()).toEqual(mutual ? [partner] : []);
        const { outgoing, incoming } = client.last('challenges') ?? {};
        if (partner) expect([outgoing ?? null, incoming ?? null]).toEqual([null, null]);
        if (outgoing)
          expect(
            clients.find(({ id }) => id === outgoing).last('challenges').incoming,
          ).not.toBeNull();
      }
    }),
    cases(500),
  );
});

test('a member sends a long record within the rate limit, so that it arrives whole and in order', async () => {
  const lobby = new HostedLobby();
  const [ann, ben] = [0, 1].map(
    (number) => new LobbyClient(lobby.hostLink(), tokenOf(number), `P${number}`),
  );
  await settle();
  ann.send({ type: 'challenge', to: ben.state.id, terms: '{}' });
  await settle();
  ben.send({ type: 'accept', serial: ben.state.incoming.serial });
  await settle();
  const [from, to] = await Promise.all(
    [ann, ben].map(({ state }) => state.accepted.relay.nextChannel()),
  );
  for (let entry = 0; entry < 2700; entry++) from.send(String(entry));
  await vi.advanceTimersByTimeAsync(200_000);
  for (let entry = 0; entry < 2700; entry++) expect(await to.receive()).toBe(String(entry));
  expect(ann.state.ended).toBeUndefined();
});
