import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { audit } from '../../src/fleet/audit.ts';
import { nextActionOf, outcomeOf } from '../../src/game/game.ts';
import { CUSTOM } from '../../src/rules/rule-sets.ts';
import { shipOfLength } from '../../src/rules/ships.ts';
import { cases, THOROUGH } from './support/cases.ts';
import { Pair, seedEntropy, settle } from './support/devices.ts';
import { across } from './support/scripted-game.ts';

beforeEach(() => seedEntropy(1));

// The game is replayed once for each of its steps, so a short one is used except in the soak.
const SHORT = { ...CUSTOM, board: { rows: 3, cols: 3 }, fleet: [2, 1].map(shipOfLength) };
const LAYOUTS = [['A1', 'C3'].map(across), ['B2', 'A1'].map(across)];
const newPair = () => (THOROUGH ? new Pair() : new Pair(SHORT, LAYOUTS)).pair();

const storedGames = ({ store }) => [...store.saves.values()].filter(({ rows }) => rows.length);
const shotsOf = ({ game }) => game.shots.map(({ cell, hit }) => `${cell} ${hit}`);

function expectAgreement({ devices: [ann, ben] }) {
  expect([ann.session.closeReason, ben.session.closeReason]).toEqual([undefined, undefined]);
  expect(ann.game).toEqual(ben.game);
  expect(ann.game.endings).not.toContain(null);
  if (outcomeOf(ann.game).winner === null) return;
  expect([audit(ann.game, 0).kind, audit(ann.game, 1).kind]).toEqual(['verified', 'verified']);
}

/** Makes a device's next write never finish, stored or not, so that it is never sent or shown. */
function crashAtNextWrite({ store }, stored) {
  const append = store.append.bind(store);
  store.append = async (...args) => {
    if (stored) await append(...args);
    return new Promise(() => {});
  };
}

const FAULTS = {
  'the link is cut': (pair) => pair.cut(),
  'both reload': (pair) => pair.pair(0),
  'both reload, and the other invites': (pair) => pair.pair(1),
};
for (const [index, name] of ['the inviter', 'the guest'].entries())
  for (const stored of [false, true])
    FAULTS[`${name} crashes ${stored ? 'after' : 'before'} a write`] = async (pair) => {
      crashAtNextWrite(pair.devices[index], stored);
      await pair.step();
      await pair.pair(0);
    };

test.each(Object.keys(FAULTS))(
  'at every step of a game, %s, and no shot is lost or doubled',
  async (fault) => {
    const faultless = await newPair();
    const isDecided = ({ game }) => game && outcomeOf(game);
    let [steps, undecidedSteps] = [0, 0];
    for (; await faultless.step(); steps++)
      if (!faultless.devices.some(isDecided)) undecidedSteps++;
    expect(steps).toBeGreaterThan(THOROUGH ? 100 : 40);

    // Once a game is decided, pairing afresh rightly begins a new one.
    for (let at = 0; at < (fault === 'the link is cut' ? steps : undecidedSteps); at++) {
      const pair = await newPair();
      for (let step = 0; step < at; step++) await pair.step();
      const begun = pair.devices.some((device) => storedGames(device).length);
      await FAULTS[fault](pair);
      await pair.play();
      expectAgreement(pair);
      expect(pair.devices.map((device) => storedGames(device).length)).toEqual([1, 1]);
      if (begun) expect(shotsOf(pair.devices[0])).toEqual(shotsOf(faultless.devices[0]));
    }
  },
);

test('under any mix of cuts, crashes, resignations and rematches, the records converge', async () => {
  const device = fc.constantFrom(0, 1);
  const event = fc.oneof(
    {
      weight: 8,
      arbitrary: fc
        .tuple(device, fc.integer({ min: 1, max: 25 }))
        .map(([first, count]) => ['steps', first, count]),
    },
    { weight: 3, arbitrary: device.map((index) => ['act', index]) },
    {
      weight: 4,
      arbitrary: fc.constantFrom(...Object.keys(FAULTS)).map((name) => ['fault', name]),
    },
    { weight: 2, arbitrary: fc.constant(['fault', 'the link is cut']) },
    { weight: 2, arbitrary: device.map((index) => ['resign', index]) },
    { weight: 4, arbitrary: device.map((index) => ['again', index]) },
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(event, { minLength: 10, maxLength: 60, size: 'max' }),
      async (events) => {
        const pair = await newPair();
        for (const [kind, subject, count] of events) {
          if (kind === 'steps') for (let step = 0; step < count; step++) await pair.step(subject);
          if (kind === 'fault') await FAULTS[subject](pair);
          if (kind === 'act') pair.devices[subject].act();
          if (kind === 'resign') pair.devices[subject].seat?.resign();
          if (kind === 'again') pair.devices[subject].session.requestRematch();
          await settle();
        }
        await pair.flush();
        const [ann, ben] = pair.devices;
        if (!outcomeOf(ann.game) && !ann.game.commitments.includes(null))
          expect(
            pair.devices.filter(({ game, seat }) => nextActionOf(game, seat.side)),
          ).toHaveLength(1);
        expectAgreement(await pair.play());

        const records = (device) =>
          new Map(
            storedGames(device).map(({ header, rows }) => [
              header.id,
              new Set(rows.map(({ entry }) => entry)),
            ]),
          );
        expect(records(ann)).toEqual(records(ben));
      },
    ),
    cases(150),
  );
});
