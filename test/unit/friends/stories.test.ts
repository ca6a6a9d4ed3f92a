// Random stories of two or three friends. After each one they get in touch, and all must be well.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextActionOf, outcomeOf } from '../../../src/game/game.ts';
import { isWaiting } from '../../../src/modes/friend/driver.ts';
import { FriendStore } from '../../../src/modes/friend-store.ts';
import { cases } from '../support/cases.ts';
import { gamesWith, prepareGlobals, RULES, World } from './world.ts';

const pickFrom = (list, number) => list[number % list.length];
const someGame = async (phone, number, friend) =>
  pickFrom(await gamesWith(phone, friend), number)?.id;

/** By name, an event's weight and what happens. `a` acts, `b` is another phone, and `n` is any number. */
const EVENTS = {
  deliver: [8, (world, a, b, n) => world.deliver(1 + n)],
  play: [8, (world, a, b, n) => world.play(1 + (n % 6))],
  move: [4, (world, a) => world.move(a)],
  resign: [3, (world, a) => world.resign(a)],
  delete: [
    2,
    async (world, a, b, n) => {
      const id = await someGame(a, n);
      if (id) await world.delete(a, id);
    },
  ],
  reload: [4, (world, a) => a.load()],
  goHome: [2, (world, a) => a.show('home')],
  goToList: [3, (world, a) => a.show('list')],
  openGame: [3, async (world, a, b, n) => a.show((await someGame(a, n)) ?? 'home')],
  outage: [2, (world, a) => world.network.interrupt(a)],
  serverRestart: [1, (world) => world.network.restartServer()],
  longWait: [1, (world) => world.wait(60_000)],
  export: [2, (world, a) => world.export(a)],
  newPhone: [2, (world, a, b, n) => world.changePhone(a, n % 2)],
  resignOnNewPhone: [
    1,
    async (world, a, b, n) => {
      const phone = await world.changePhone(a, n % 2);
      await phone.show((await someGame(phone, n)) ?? 'home');
      await world.resign(phone);
    },
  ],
  pair: [3, (world, a, b, n) => world.pair([a, b], { rules: pickFrom(RULES, n) })],
  reconnect: [
    2,
    async (world, a, b, n) =>
      world.pair([a, b], { games: [await someGame(a, n, b), await someGame(b, n >> 1, a)] }),
  ],
  bothInvite: [1, (world, a, b) => world.pair([a, b], { roles: ['inviter', 'inviter'] })],
  challenge: [4, (world, a, b, n) => world.meetOnList([a, b], pickFrom(RULES, n))],
  gather: [1, (world, a, b) => world.gather([a, b])],
  gatherAndChallenge: [
    1,
    async (world, a, b, n) => {
      await world.gather([a, b]);
      await world.meetOnList([a, b], pickFrom(RULES, n));
    },
  ],
  inviteByLink: [
    3,
    async (world, a, b, n) => {
      const invitation = await a.play.invitations?.invite(pickFrom(RULES, n));
      const guests = n % 2 ? [b] : world.phones.filter((phone) => phone !== a);
      for (const guest of invitation ? guests : []) await guest.acceptInvitation(invitation);
      await world.deliver(n < 6 ? Infinity : 3 * n);
    },
  ],
  crossedChallenges: [
    2,
    async (world, a, b) => {
      for (const phone of [a, b]) await phone.show('list');
      await world.deliver();
      world.challenge(a, b, RULES[0]);
      world.challenge(b, a, RULES[1]);
    },
  ],
  rematch: [
    5,
    (world, { view }, b, n) =>
      view &&
      outcomeOf(view.game) &&
      view.playAgain(n % 3 ? view.rematch.theirs : pickFrom(RULES, n / 3)),
  ],
  declineRematch: [1, (world, { view }) => view?.rematch.theirs && view.declineRematch()],
};

const eventOf = (name) => fc.tuple(fc.constant(name), fc.nat(5), fc.nat(11));
const event = fc.oneof(
  ...Object.entries(EVENTS).map(([name, [weight]]) => ({ weight, arbitrary: eventOf(name) })),
);
const story = fc.record({
  people: fc.constantFrom(2, 2, 3),
  seed: fc.nat(1000),
  hasRooms: fc.boolean(),
  opening: fc.oneof(eventOf('pair'), eventOf('challenge')),
  events: fc.array(event, { minLength: 1, maxLength: 30, size: 'max' }),
});

function expectNobodyAccused(world) {
  for (const { session, view, settings } of world.phones) {
    expect([undefined, 'left', 'they-left', 'lost']).toContain(session?.closeReason);
    if (!view) continue;
    expect(view.verdict.kind).not.toBe('contradicted');
    if (new FriendStore(settings).isDeletedByFriend(view.id))
      expect(world.deleted.some((games) => games.has(view.id))).toBe(true);
  }
}

/** With no tap from anyone: whoever still waits has a friend who is away, or who is shown the way back. */
async function expectNoEndlessWait(world) {
  for (const { view, play, name } of world.phones) {
    if (!view || !isWaiting(view.link)) continue;
    expect(['away', 'elsewhere']).toContain(view.link);
    const friend = world.phones.find((phone) => phone.name === view.names[1 - view.side]);
    const row = friend.play.client?.state.members.get(play.client.state.id);
    const isFree = friend.screen === 'list' && !friend.play.sessions.running;
    if (isFree && row?.waitingFor === friend.play.client.state.id) {
      expect(outcomeOf(view.game), `${name} waits in a game that is over`).toBeUndefined();
      expect(friend.play.memberGames.gameWith(row)?.waiting, `${name} waits unseen`).toBe(true);
    }
  }
}

/** Two who have the same unfinished game open are not both left waiting in a room. */
function expectToFindEachOther([a, b]) {
  if (!a.view || a.view.id !== b.view?.id || outcomeOf(a.view.game)) return;
  expect([a.view.link, b.view.link]).not.toEqual(['absent', 'absent']);
}

/** Two who are connected can finish their game, and both pressing Play Again begins another. */
async function expectToPlayOn(world, [a, b]) {
  await world.play();
  const { id } = a.view;
  expect([b.view.id, Boolean(outcomeOf(a.view.game))]).toEqual([id, true]);
  for (const { view } of [a, b]) await view.playAgain(view.rules);
  await world.deliver();
  expect([a.view.id === id, b.view.id, b.view.link]).toEqual([false, a.view.id, 'connected']);
}

/** Pairs until every unfinished game has been played out, and a game by the asked rules begins. */
async function meetAgain(world, phones) {
  const rules = { ...RULES[0], board: { rows: 1, cols: 4 } };
  for (let meetings = 0; meetings < 20; meetings++) {
    const finished = await Promise.all(phones.map(({ store }) => store.summaries('finished')));
    await world.pair(phones, { rules });
    await world.deliver();
    const [{ view }, other] = phones;
    expect([view?.link, other.view?.id]).toEqual(['connected', view?.id]);
    expect(finished.flat().map(({ id }) => id)).not.toContain(view.id);
    if (view.rules.board.cols === 4) return;

    await world.play();
    expect(nextActionOf(view.game, view.side)).toBeUndefined();
  }
  throw new Error('The game that was asked for never begins.');
}

async function expectSameHistory([a, b]) {
  const [ours, theirs] = await Promise.all([a, b].map(({ history }) => history.load()));
  const opposite = { won: 'lost', lost: 'won', abandoned: 'abandoned' };
  for (const { id, result, notRevealed } of ours.games) {
    if (!b.expected.has(id) || a.session.statuses.get(id) === 'fleet-lost') continue;
    const same = theirs.games.find((game) => game.id === id);
    expect([same?.result, notRevealed]).toEqual([opposite[result], undefined]);
  }
}

async function expectNothingLost(phone) {
  const { games } = await phone.history.load();
  const unfinished = await phone.store.summaries('unfinished');
  const found = new Map([
    ...unfinished.filter(({ placed }) => placed.includes(true)).map(({ id }) => [id, null]),
    ...games.map(({ id, playedAt }) => [id, playedAt]),
  ]);
  expect(found).toEqual(phone.expected);
}

test('friends who get in touch again agree on everything, whatever happened before', async () => {
  prepareGlobals();
  const property = fc.asyncProperty(story, async ({ people, seed, hasRooms, opening, events }) => {
    const world = await World.of(people, seed, hasRooms);
    world.check = () => expectNobodyAccused(world);
    for (const [name, who, number] of [opening, ...events]) {
      const a = pickFrom(world.phones, who);
      const b = pickFrom(
        world.phones.filter((phone) => phone !== a),
        who >> 1,
      );
      await EVENTS[name][1](world, a, b, number);
      await world.wait(250);
    }
    await world.rest();
    await expectNoEndlessWait(world);

    const pairs = world.phones.flatMap((a, index) =>
      world.phones.slice(index + 1).map((b) => [a, b]),
    );
    pairs.forEach(expectToFindEachOther);
    for (const pair of pairs)
      if (pair.every(({ view }) => view?.link === 'connected' && view.id === pair[0].view.id))
        await expectToPlayOn(world, pair);
    for (const pair of pairs) {
      await meetAgain(world, pair);
      await expectSameHistory(pair);
      await expectSameHistory(pair.toReversed());
    }
    for (const phone of world.phones) await expectNothingLost(phone);
  });
  await fc.assert(property, cases(2000, 100));
}, 1_200_000);
