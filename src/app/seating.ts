import { DEFAULT_LEVEL, LEVELS, type Level } from '../computer/levels.ts';
import { commitTo } from '../fleet/commitment.ts';
import { otherSide, RECORD_FORMAT, SIDES, type Header } from '../game/record.ts';
import { freshHex, freshRandom } from '../match/entropy.ts';
import { LocalSeat } from '../match/local-seat.ts';
import { Match, type Unavailable } from '../match/match.ts';
import type { Layout } from '../rules/layout.ts';
import { randomLayout } from '../rules/random-layout.ts';
import type { Rules } from '../rules/rules.ts';
import type { Catalogue } from '../storage/catalogue.ts';
import type { Database } from '../storage/database.ts';
import { StoredGames } from '../storage/stored-games.ts';
import type { Play } from '../ui/services.ts';
import { computerGunner } from './computer-gunner.ts';
import type { NoticeBoard } from './notice-board.ts';

/** Starts and opens games. Only here is it known which kinds of seat are playing. */
export class Seating {
  readonly store: StoredGames;
  readonly #board: NoticeBoard;

  constructor(database: Database, catalogue: Catalogue, board: NoticeBoard) {
    this.store = new StoredGames(database, catalogue, () => {
      board.withdraw('storage');
    });
    this.#board = board;
  }

  async startSolo(rules: Rules, level: Level, layout: Layout): Promise<string> {
    askToKeepStorage();
    const id = freshHex(16);
    const header: Header = { format: RECORD_FORMAT, id, rules, names: ['You', level], starter: 0 };
    const layouts = [layout, randomLayout(rules, freshRandom())] as const;
    const lines = SIDES.map((side) => {
      const secret = { layout: layouts[side], salt: freshHex(32) };
      return { entry: commitTo(header, side, secret), secret };
    });
    await Match.create(
      this.store,
      header,
      [{ kind: 'person' }, { kind: 'computer', level }],
      lines,
    );
    return id;
  }

  /** Opens a stored game and fills its seats. */
  async open(id: string): Promise<Play | Unavailable> {
    const match = await Match.open(this.store, id);
    if (typeof match === 'string') return match;

    const side = match.players[0].kind === 'person' ? 0 : 1;
    const opponent = match.players[otherSide(side)];
    const level = LEVELS.find((name) => opponent.kind === 'computer' && name === opponent.level);
    const seat = new LocalSeat(match, side);
    new LocalSeat(match, otherSide(side), computerGunner(level ?? DEFAULT_LEVEL, this.#board));

    return {
      side,
      layout: match.secretOf(side)?.layout ?? [],
      get game() {
        return match.game;
      },
      get lost() {
        return match.lost;
      },
      fire: (cells) => seat.fire(cells),
      async resign() {
        await seat.resign();
        await match.settled();
      },
      watch: (watcher) => {
        match.watch(watcher);
      },
      // A shot in flight still gets its answer, and a finished game both of its endings.
      close: () =>
        void match.settled().then(() => {
          match.close();
        }),
    };
  }
}

/** Asked when there is first a game to keep, since some browsers put the question to the player. */
function askToKeepStorage(): void {
  // Plain http has no `navigator.storage`.
  (navigator as Partial<Navigator>).storage?.persist().catch(() => undefined);
}
