// What tests do to a page from outside the game: seed its randomness, shorten its pauses, read its storage.
import { CUSTOM } from '../../../src/rules/rule-sets.ts';
import { shipOfLength } from '../../../src/rules/ships.ts';
import { footprint } from '../../../src/rules/shape.ts';

/** Replaces the page's randomness with a stream that depends on the seed and on the load's number. */
export const seedRandomness = (context, seed) =>
  context.addInitScript((seed) => {
    if (!location.protocol.startsWith('http')) return;
    const loads = Number(localStorage.loads ?? 0) + 1;
    localStorage.loads = loads;
    let state = seed * 1_000_003 + loads * 7919;
    crypto.getRandomValues = (array) => {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      for (let index = 0; index < bytes.length; index++) {
        state = (state + 0x9e3779b9) | 0;
        let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
        mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
        bytes[index] = mixed >>> 24;
      }
      return array;
    };
  }, seed);

/** Sets how long the pauses between turns take: the computer's 500 ms, and a shared device's 900. */
export const setPause = (target, ms) =>
  target.addInitScript((ms) => {
    const real = (window.realSetTimeout ??= setTimeout);
    window.setTimeout = (run, delay, ...rest) =>
      real(run, delay === 500 || delay === 900 ? ms : delay, ...rest);
  }, ms);

/**
 * A script can click twice sooner than a person, which the game would take for a double tap. So the
 * clicks carry times that are a second apart, whatever the machine's speed.
 */
export const spaceClicks = (target) =>
  target.addInitScript(() => {
    let time = 0;
    const stamp = (click) => {
      time = window.doubleTapping ? time + 100 : Math.max(time, click.timeStamp) + 1000;
      Object.defineProperty(click, 'timeStamp', { value: time });
    };
    addEventListener('click', stamp, { capture: true });
  });

/** Stops Playwright's clock from replacing animation frames, so that a page renders while it is paused. */
export const keepRealFrames = (target) =>
  target.addInitScript(() => {
    const real = requestAnimationFrame;
    Object.defineProperty(window, 'requestAnimationFrame', { get: () => real, set: () => {} });
  });

/** Two taps on one spot, which the page sees a tenth of a second apart however long `between` takes. */
export async function doubleTap(page, locator, between = async () => {}) {
  const { x, y, width, height } = await locator.boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await tap();
  await between();
  await page.evaluate(() => (window.doubleTapping = true));
  await tap();
  await page.evaluate(() => (window.doubleTapping = false));
}

/** Runs `work(store, argument)` in the page against the game's IndexedDB, and waits for the commit. */
export const inDatabase = (page, work, argument = null) =>
  page.evaluate(`new Promise((resolve, reject) => {
    const opening = indexedDB.open('battleship');
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('store', 'readwrite');
      const request = (${work})(transaction.objectStore('store'), ${JSON.stringify(argument)});
      transaction.oncomplete = () => { opening.result.close(); resolve(request?.result); };
      transaction.onabort = () => reject(transaction.error);
    };
  })`);

export const gameId = (page) => page.url().split('/game/')[1];

/** A stored game: its header and players, then its rows. */
export const storedRows = (page, id = gameId(page)) =>
  inDatabase(
    page,
    (store, id) => store.getAll(IDBKeyRange.bound(['game', id], ['game', id, []])),
    id,
  );

export async function nonDefaultEntries(page, id = gameId(page)) {
  const [, ...rows] = await storedRows(page, id);
  return rows.flatMap(({ entry }) => entry ?? []);
}

/** The names of the cells of each ship of a side whose secret this page stores; by default, the first. */
export async function storedFleet(page, side) {
  const [{ header }, ...rows] = await storedRows(page);
  const { layout } = rows.find(
    ({ entry, secret }) => secret && entry.side === (side ?? entry.side),
  ).secret;
  return layout.map((placement, ship) =>
    footprint(header.rules.fleet[ship].shape, placement).map(({ row, col }) => cellName(row, col)),
  );
}

export const cellName = (row, col) => `${String.fromCharCode(65 + row)}${col + 1}`;

/** Every key in the store, with its value. */
export async function allRows(page) {
  const keys = await inDatabase(page, (store) => store.getAllKeys());
  const values = await inDatabase(page, (store) => store.getAll());
  return keys.map((key, index) => [key, values[index]]);
}

/** Makes the database as an earlier visit left it, before the game has run. */
export async function fillDatabase(page, site, rows) {
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(async (rows) => {
    const opening = indexedDB.open('battleship', 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('store');
      for (const [key, value] of rows) store.put(value, key);
    };
    await new Promise((opened) => (opening.onsuccess = opened));
    opening.result.close();
  }, rows);
}

/** The stored choice of a fleet of one small ship, for tests that are about what follows a game. */
export const SHORT_GAMES = [
  ['setting', 'solo-setup'],
  { format: 1, value: { rules: { ...CUSTOM, fleet: [shipOfLength(2)] }, draft: [] } },
];

/** The quarters of a Deep Water fleet's ships, where it began. */
export const quartersOf = (fleet) => [fleet[0][0], fleet[1][1], fleet[2][2], fleet[3][4]];
