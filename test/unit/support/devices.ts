// Two devices running real sessions. The test delivers, edits or drops the messages between them.
import { vi } from 'vitest';
import { perform } from '../../../src/computer/tasks.ts';
import { nextActionOf } from '../../../src/game/game.ts';
import { AsyncQueue } from '../../../src/match/async-queue.ts';
import { Session } from '../../../src/match/remote/session.ts';
import { FriendStore } from '../../../src/modes/friend-store.ts';
import { isSupported } from '../../../src/modes/supported-rules.ts';
import { seededRandom } from '../../../src/rules/random.ts';
import { CLASSIC } from '../../../src/rules/rule-sets.ts';
import { MemoryStore } from './memory-store.ts';
import { across, computerShots } from './scripted-game.ts';

export const SMALL = { ...CLASSIC, board: { rows: 5, cols: 5 } };
export const LEFT = ['A1', 'B1', 'C1', 'D1', 'E1'].map(across);
export const RIGHT = ['E1', 'D2', 'C3', 'B3', 'A4'].map(across);

/** Everything here waits only on promises, so all of it has run by the next task. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

export function seedEntropy(seed) {
  const random = seededRandom([seed]);
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) =>
    array.map(() => random() * 2 ** 32),
  );
}

const COMPUTER = { ask: async (task, question) => perform({ task, question }) };

class MemorySettings {
  values = new Map();
  get = ({ name }) => this.values.get(name);
  update = async ({ name }, change) => this.values.set(name, change(this.get({ name })));
}

export class Device {
  store = new MemoryStore();
  settings = new MemorySettings();
  /** Every message that it has sent, and those not yet delivered. */
  sent = [];
  outbox = [];
  /** Changes a message on its way out. */
  edit = (message) => message;

  constructor(name, digit, layout) {
    this.self = {
      name,
      device: digit.repeat(32),
      browser: digit.repeat(32),
      formerDevices: [],
      listIds: [],
    };
    this.layout = layout;
  }

  get game() {
    return this.session.current?.match.game;
  }

  get seat() {
    return this.session.current?.seat;
  }

  /** Only the inviter is given rules. */
  start(rules, wish = { kind: 'play' }) {
    this.checkedRules = [];
    const channels = (this.channels = new AsyncQueue());
    const link = {
      alive: true,
      nextChannel: () => channels.take(),
      close: () => channels.close(),
    };
    const participant = {
      self: this.self,
      store: this.store,
      memory: new FriendStore(this.settings),
      canPlay: (offered) => {
        this.checkedRules.push(offered);
        return isSupported(COMPUTER, offered);
      },
    };
    this.session = new Session(link, participant, {
      role: rules ? 'inviter' : 'guest',
      wish,
      rules,
    });
    this.running = this.session.run();
  }

  openChannel() {
    this.inbox?.close();
    const [inbox, outbox] = [(this.inbox = new AsyncQueue()), (this.outbox = [])];
    const send = (text) => {
      const edited = this.edit(JSON.parse(text));
      outbox.push(typeof edited === 'string' ? edited : JSON.stringify(edited));
      this.sent.push(edited);
    };
    this.channels.put({ send, receive: () => inbox.take() });
  }

  /** Does what a person would do next, if anything. */
  act() {
    const due = this.game && nextActionOf(this.game, this.seat.side);
    if (due === 'commit')
      return this.seat.commit({ layout: this.layout, salt: this.self.device.repeat(2) });
    if (due === 'fire' && this.session.connected)
      return this.seat.fire(computerShots(this.game, 3));
  }
}

export class Pair {
  constructor(rules = SMALL, [left, right] = [LEFT, RIGHT]) {
    this.rules = rules;
    this.devices = [new Device('Ann', 'a', left), new Device('Ben', 'b', right)];
  }

  /** Pairs afresh, as after a reload: nothing is left of either device but its store. */
  async pair(inviter = 0, rules = this.rules) {
    this.devices.forEach((device, index) => {
      device.store = device.store.copy();
      device.start(index === inviter ? rules : undefined);
    });
    return this.cut();
  }

  /** Drops the messages that are not yet delivered, and opens a new channel. */
  async cut() {
    for (const device of this.devices) device.openChannel();
    await settle();
    return this;
  }

  /** Delivers one message from a device. Returns whether there was one. */
  async deliver(from) {
    const text = this.devices[from].outbox.shift();
    if (text === undefined) return false;
    this.devices[1 - from].inbox.put(text);
    await settle();
    return true;
  }

  async flush() {
    await settle();
    while ((await this.deliver(0)) || (await this.deliver(1)));
    return this;
  }

  /** One step of a game: a message is delivered or, if none is waiting, a person acts. */
  async step(first = 0) {
    for (const index of [first, 1 - first]) if (await this.deliver(index)) return true;
    const acted = [first, 1 - first].some((index) => this.devices[index].act());
    await settle();
    return acted;
  }

  async play(until = () => false) {
    while (!until() && (await this.step()));
    return this;
  }
}
