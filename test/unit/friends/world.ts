// Friends with their phones, a network between them, and the things that they may do.
import { IDBKeyRange } from 'fake-indexeddb';
import { onTestFinished, vi } from 'vitest';
import { nextActionOf, outcomeOf } from '../../../src/game/game.ts';
import { ownSide } from '../../../src/match/players.ts';
import { termsOf } from '../../../src/modes/friend/lists/challenge-terms.ts';
import { DEVICE_ID, persistentId } from '../../../src/modes/friend-settings.ts';
import { randomLayout } from '../../../src/rules/random-layout.ts';
import { seededRandom } from '../../../src/rules/random.ts';
import { CUSTOM } from '../../../src/rules/rule-sets.ts';
import { shipOfLength } from '../../../src/rules/ships.ts';
import { newDevice } from '../app/support.ts';
import { computerShots } from '../support/scripted-game.ts';
import { Network } from './network.ts';
import { idle, Phone } from './phone.ts';

const NAMES = ['Ann', 'Ben', 'Cy'];

/** Games of a few shots. */
export const RULES = [
  { ...CUSTOM, board: { rows: 2, cols: 3 }, fleet: [2].map(shipOfLength) },
  { ...CUSTOM, board: { rows: 3, cols: 2 }, fleet: [1, 1].map(shipOfLength), firing: 'salvo' },
  { ...CUSTOM, board: { rows: 2, cols: 2 }, fleet: [1].map(shipOfLength), firing: 'streak' },
];

/** Call it once in a test, before making worlds. */
export function prepareGlobals() {
  newDevice();
  vi.stubGlobal('IDBKeyRange', IDBKeyRange);
  // Each phone has one tab, and must not hear the other phones' tabs.
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage() {}
    },
  );
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'], now: 1e12 });
  onTestFinished(() => vi.useRealTimers());
}

export class World {
  network = new Network();
  phones = [];
  /** The ids of the games that each person has ever deleted. */
  deleted = NAMES.map(() => new Set());
  /** Runs after every message and action. */
  check = () => {};
  #backups = [];

  static async of(count, seed = 1, hasRooms = false) {
    vi.clearAllTimers();
    const random = seededRandom([seed]);
    crypto.getRandomValues
      .mockClear()
      .mockImplementation((array) => array.map(() => random() * 2 ** 32));
    const world = Object.assign(new World(), { random });
    world.network.hasRooms = hasRooms;
    for (const name of NAMES.slice(0, count))
      world.phones.push(await new Phone(name, world.network).load());
    return world;
  }

  async deliver(count = Infinity) {
    await idle();
    for (let done = 0; done < count && this.network.deliverOne(this.random); done++) {
      if (done > 5000) throw new Error('The messages never stop.');
      await idle();
      this.check();
    }
  }

  async wait(ms) {
    vi.advanceTimersByTime(ms);
    await idle();
    this.check();
  }

  /** Lets every message arrive, and every time limit run out. */
  async rest() {
    for (const ms of [1000, 4000, 4000, 30_000]) {
      await this.deliver();
      await this.wait(ms);
    }
    await this.deliver();
  }

  /** Places or fires in the open game, if the screen would allow it. Returns whether it did. */
  async move({ view }) {
    const before = view?.game;
    const due = view && nextActionOf(view.game, view.side);
    if (due === 'commit') await view.place(randomLayout(view.rules, this.random));
    else if (due === 'fire' && !view.pauseMessage)
      await view.fire(computerShots(view.game, 3), 'hold');
    else return false;
    if (view.game === before) throw new Error(`A move had no effect, with the link ${view.link}.`);
    return true;
  }

  /** Everyone moves, for some rounds or until nobody can. */
  async play(rounds = Infinity) {
    for (let moved = true; moved && rounds-- > 0;) {
      await this.deliver();
      moved = false;
      for (const phone of this.phones) moved = (await this.move(phone)) || moved;
    }
    await this.deliver();
  }

  /** `games` are those in which each pressed Reconnect, if any. */
  async pair(phones, { rules = RULES[0], games = [], roles = ['inviter', 'guest'] } = {}) {
    await this.#goToList(phones);
    const links = this.network.linkDirectly(...phones);
    for (const [end, { play, name }] of phones.entries()) {
      const wish = games[end] ? { kind: 'game', id: games[end] } : { kind: 'play' };
      await play.sessions.beginDirect(links[end], name, { role: roles[end], wish, rules });
    }
  }

  challenge({ play: { client }, screen }, other, rules = RULES[0]) {
    const to = other.play.client?.state.id;
    if (screen === 'list' && to) client?.send({ type: 'challenge', to, terms: termsOf(rules) });
  }

  accept({ play: { client }, screen }) {
    const { incoming } = client?.state ?? {};
    if (screen === 'list' && incoming) client.send({ type: 'accept', serial: incoming.serial });
  }

  /** The first hosts a list, and the second joins it. */
  async gather([host, guest]) {
    await this.#goToList([host, guest]);
    guest.play.hosted.leave();
    host.play.hosted.host(host.name);
    const links = this.network.linkDirectly(host, guest);
    for (const [end, { play, name }] of [host, guest].entries())
      play.hosted.addLink(links[end], name);
    await this.deliver();
  }

  /** Both go to their list, and the first challenges the second. */
  async meetOnList([first, second], rules) {
    await this.#goToList([first, second]);
    this.challenge(first, second, rules);
    await this.deliver();
    this.accept(second);
  }

  async resign({ view }) {
    if (view && !outcomeOf(view.game)) await view.resign(view.side);
  }

  /** Gives up any link. A challenge that was accepted meanwhile leads to a game, which is left too. */
  async #goToList(phones) {
    do {
      for (const phone of phones) {
        await phone.show('list');
        phone.play.sessions.disconnect();
      }
      await this.deliver();
    } while (phones.some(({ session }) => session));
  }

  async delete(phone, id) {
    this.deleted[this.phones.indexOf(phone)].add(id);
    await phone.delete(id);
  }

  async export(phone) {
    const { file } = await phone.backups.export();
    this.#backups[this.phones.indexOf(phone)] = { file, expected: new Map(phone.expected) };
  }

  /** Replaces a phone with a new one, which imports the last backup. `used`: it has played before. */
  async changePhone(old, used) {
    const index = this.phones.indexOf(old);
    const backup = this.#backups[index];
    if (!backup) return old;
    old.closePage();
    await this.deliver();
    const phone = (this.phones[index] = await new Phone(old.name, this.network).load());
    if (used) await persistentId(phone.settings, DEVICE_ID, 16);
    const imported = await phone.backups.import(backup.file);
    if (!imported.ok) throw new Error(`The import failed: ${imported.error.cause}`);
    phone.expected = new Map(backup.expected);
    return phone;
  }
}

/** A phone's games with a friend, as summaries. */
export async function gamesWith({ store }, friend) {
  const all = [...(await store.summaries('unfinished')), ...(await store.summaries('finished'))];
  return all.filter(({ names, players }) => !friend || names[1 - ownSide(players)] === friend.name);
}
