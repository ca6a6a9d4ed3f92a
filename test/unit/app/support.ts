// The app's real services, over an IndexedDB in memory and with the computer in this thread.
import * as idb from 'fake-indexeddb';
import { onTestFinished, vi } from 'vitest';
import { StoredBackups } from '../../../src/app/games/backups.ts';
import { createPlayServices } from '../../../src/app/games/play-services.ts';
import { NoticeStore } from '../../../src/app/shell/notice-store.ts';
import { perform } from '../../../src/computer/tasks.ts';
import { nextActionOf } from '../../../src/game/game.ts';
import { watch } from '../../../src/lib/watch.ts';
import { shipCells } from '../../../src/rules/layout.ts';
import { seededRandom } from '../../../src/rules/random.ts';
import { Database } from '../../../src/storage/database.ts';
import { GameLists } from '../../../src/storage/game-lists.ts';
import { StoredSettings } from '../../../src/storage/stored-settings.ts';
import { COMPUTER_PAUSE_MS } from '../../../src/ui/settings.ts';

/** Node has no FileReader. Other encodings than UTF-8 are tested in the browser. */
class Utf8Reader {
  async readAsText(file) {
    this.result = await file.text();
    this.onloadend();
  }
}

/** Gives the test an empty database and seeded randomness. */
export function newDevice() {
  vi.stubGlobal('indexedDB', new idb.IDBFactory());
  vi.stubGlobal('IDBKeyRange', idb.IDBKeyRange);
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: false }));
  vi.stubGlobal('FileReader', Utf8Reader);
  const random = seededRandom([1]);
  const entropy = vi
    .spyOn(crypto, 'getRandomValues')
    .mockImplementation((array) => array.map(() => random() * 2 ** 32));
  onTestFinished(() => {
    entropy.mockRestore();
    vi.unstubAllGlobals();
  });
}

/** Starts the app as a new tab or a reload would: only the database is left from before. */
export async function launch() {
  const database = new Database();
  const lists = new GameLists(database);
  const settings = new StoredSettings(database);
  const navigation = { route: { screen: 'home' }, replace: (route) => (navigation.route = route) };
  const random = seededRandom([2]);
  const questions = [];
  const computer = {
    async ask(task, question) {
      questions.push({ task, question });
      return perform({ task, question }, random);
    },
  };
  await settings.refresh();
  await settings.set(COMPUTER_PAUSE_MS, 0);
  const base = { database, lists, settings, navigation, notices: new NoticeStore() };
  const services = createPlayServices(base, computer);
  const { store } = services;
  return {
    ...base,
    ...services,
    backups: new StoredBackups(database, store, settings),
    questions,
    async open(id) {
      const { view } = (await services.games.open(id)).value;
      onTestFinished(() => view.close());
      return view;
    },
    /** The cells of a side's ships, read from storage. */
    async shipCells(id, side) {
      const { header, rows } = (await store.load(id)).value;
      const { layout } = rows.find(({ entry, secret }) => secret && entry.side === side).secret;
      return layout.flatMap((placement, ship) => shipCells(header.rules, ship, placement));
    },
  };
}

/** Resolves once a reactive condition holds. */
export const until = (condition) =>
  new Promise((resolve) => watch(condition, (holds) => holds && resolve()));

export const ownTurn = (view) => until(() => nextActionOf(view.game, view.side) === 'fire');

/** Fires at each cell, each time waiting for the player's turn first. */
export async function fireAt(view, cells) {
  for (const cell of cells) {
    await ownTurn(view);
    const fired = await view.fire([cell], 'hold');
    if (!fired.ok) throw new Error(`Refused: ${fired.error}`);
  }
}
