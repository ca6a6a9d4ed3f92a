// One person's phone: the app's real services over an IndexedDB in memory, with screens reduced to
// the calls that they make.
import * as idb from 'fake-indexeddb';
import { StoredBackups } from '../../../src/app/games/backups.ts';
import { createPlayServices } from '../../../src/app/games/play-services.ts';
import { NoticeStore } from '../../../src/app/shell/notice-store.ts';
import { perform } from '../../../src/computer/tasks.ts';
import { watch } from '../../../src/lib/watch.ts';
import { Match } from '../../../src/match/match.ts';
import { friendIn } from '../../../src/match/players.ts';
import { FriendGame } from '../../../src/modes/friend/driver.ts';
import { FriendPlay } from '../../../src/modes/friend/friend-play.ts';
import { InvitationVisit } from '../../../src/modes/friend/rooms/invitation-visit.ts';
import { publicKeyOf } from '../../../src/room/keys.ts';
import { Database } from '../../../src/storage/database.ts';
import { GameLists } from '../../../src/storage/game-lists.ts';
import { StoredSettings } from '../../../src/storage/stored-settings.ts';
import { OWN_NAME } from '../../../src/ui/settings.ts';

/** What a closed page gets, since its code goes on running here. */
const DEAD_LINK = { alive: false, nextChannel: () => new Promise(() => {}), close() {} };

let transactionsOpen = 0;

/** Resolves once no phone has any work left that it can do without a message or a timer. */
export async function idle() {
  do await new Promise((resolve) => setImmediate(resolve));
  while (transactionsOpen > 0);
}

export class Phone {
  /** What the screen shows: `home`, `list`, or a game's id. */
  screen = 'home';
  /** The open game, if any. */
  view;
  /** What the test expects of the storage: by game, the time of its outcome or else null. */
  expected = new Map();

  #network;
  #disk = new idb.IDBFactory();
  #screenClosing = new AbortController();
  #pageClosing = new AbortController();

  constructor(name, network) {
    this.name = name;
    this.#network = network;
  }

  get session() {
    return this.play.sessions.session;
  }

  /** Loads the page, or loads it again: only the disk and the address are kept. */
  async load() {
    this.closePage();
    const { signal: closed } = (this.#pageClosing = new AbortController());
    const database = this.#openDatabase(closed);
    const lists = new GameLists(database);
    const settings = new StoredSettings(database);
    await settings.refresh();
    await settings.set(OWN_NAME, this.name);
    const computer = { ask: async (task, question) => perform({ task, question }) };
    const navigation = { replace: () => void this.show('list') };
    const base = { database, lists, settings, navigation, notices: new NoticeStore() };
    Object.assign(this, { database, settings }, createPlayServices(base, computer));
    this.#watchWrites(this.store);
    this.backups = new StoredBackups(database, this.store, settings);
    const connectToServer = () => this.#network.connectToServer(this);
    const linkDirectly = (relay) => this.#network.linkThrough(this, relay);
    const dialRoom = (id) => (closed.aborted ? DEAD_LINK : this.#network.dialRoom(this, id));
    const dial = this.#network.hasRooms ? dialRoom : undefined;
    this.play = new FriendPlay(this.modeServices, {
      connectToServer,
      dial,
      linkDirectly,
      isLatestTab: () => true,
    });
    watch(
      () => this.session?.agreedGame,
      (id) => id && void this.show(id),
      closed,
    );
    this.#screenClosing = new AbortController();
    await this.show(this.screen);
    return this;
  }

  closePage() {
    this.#pageClosing.abort();
    this.#network.unplug(this);
  }

  async show(screen) {
    const left = this.#screenClosing;
    const { signal: until } = (this.#screenClosing = new AbortController());
    [this.screen, this.view] = [screen, undefined];
    if (screen === 'list') this.play.stayUntil(until);
    left.abort();
    if (screen === 'list') this.play.visitUntil(this.name, until);
    if (screen === 'list' || screen === 'home') return;
    const { value: match } = await Match.open(this.store, screen);
    if (!match) return;
    const mode = { kind: 'friend', device: friendIn(match.players).device };
    const view = new FriendGame(await this.play.open(match), mode, this.modeServices, this.play);
    view.keepOpenUntil(until);
    if (!until.aborted) this.view = view;
  }

  /** Opens an invitation by link, and accepts it as soon as it can be. */
  async acceptInvitation({ privateKey }) {
    await this.show('home');
    const [{ sessions, rooms }, until] = [this.play, this.#screenClosing.signal];
    const guest = { sessions, rooms, name: () => this.name };
    const visit = await InvitationVisit.begin(guest, publicKeyOf(privateKey), until);
    watch(
      () => visit.state.name,
      (state) => state === 'open' && visit.accept(),
      until,
    );
  }

  async delete(id) {
    await this.show('home');
    await this.games.delete(id);
    this.expected.delete(id);
  }

  #openDatabase(closed) {
    const database = new Database();
    for (const method of ['read', 'write']) {
      const run = database[method].bind(database);
      database[method] = (...args) => {
        if (closed.aborted) return new Promise(() => {});
        globalThis.indexedDB = this.#disk;
        transactionsOpen++;
        return run(...args).finally(() => transactionsOpen--);
      };
    }
    return database;
  }

  #watchWrites(store) {
    const append = store.append.bind(store);
    store.append = async (save, summary, added) => {
      const now = Date.now();
      const written = await append(save, summary, added);
      if (written.ok && !this.expected.get(summary.id))
        this.expected.set(summary.id, summary.over ? now : null);
      return written;
    };
  }
}
