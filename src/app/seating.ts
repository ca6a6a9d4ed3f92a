import { DEFAULT_LEVEL, levelNamed, type Level } from '../computer/levels.ts';
import type { PastGame } from '../computer/past-game.ts';
import { commitTo } from '../fleet/commitment.ts';
import { otherSide, RECORD_FORMAT, type Header, type Side } from '../game/record.ts';
import { randomHex, secureRandom } from '../match/secure-random.ts';
import { LocalSeat } from '../match/local-seat.ts';
import { Match, type Unavailable } from '../match/match.ts';
import { ownSide, type Player } from '../match/players.ts';
import type { SaveRow } from '../match/store.ts';
import type { Layout } from '../rules/layout.ts';
import { randomLayout } from '../rules/random-layout.ts';
import type { Catalogue } from '../storage/catalogue.ts';
import { StoredGames } from '../storage/stored-games.ts';
import { PACE } from '../ui/preferences.ts';
import type { GameSetup, Play } from '../ui/services.ts';
import type { StoredArchive } from './archive.ts';
import { Computer } from './computer.ts';
import type { FriendSessions } from './friends.ts';
import { askToKeepStorage, SeatedPlay } from './play.ts';
import type { Shell } from './shell.ts';
import { SoloPlay } from './solo-play.ts';

/** Starts and opens games. Only here is it known which kinds of seat are playing. */
export class Seating {
  readonly #store: StoredGames;
  readonly #shell: Shell;
  readonly #catalogue: Catalogue;
  readonly #computer: Computer;
  #friends: FriendSessions | undefined;

  constructor(shell: Shell, catalogue: Catalogue) {
    this.#shell = shell;
    this.#catalogue = catalogue;
    this.#computer = new Computer(shell.board);
    this.#store = new StoredGames(shell.database, catalogue, {
      allSaved: () => {
        shell.board.withdraw('storage');
      },
      finished: (save) =>
        void import('./lessons.ts').then(({ learnFrom }) => learnFrom(shell.settings, save)),
    });
  }

  async archive(): Promise<StoredArchive> {
    const { StoredArchive } = await import('./archive.ts');
    return new StoredArchive(this.#shell, this.#catalogue, this.#store, this.#computer);
  }

  async friends(): Promise<FriendSessions> {
    const { FriendSessions } = await import('./friends.ts');
    return (this.#friends ??= new FriendSessions(this.#store, this.#shell));
  }

  async start({ rules, layout, level = DEFAULT_LEVEL, people }: GameSetup): Promise<string> {
    askToKeepStorage();
    const id = randomHex(16);
    const { names, starter } = people ?? ({ names: ['You', level], starter: 0 } as const);
    const header: Header = { format: RECORD_FORMAT, id, rules, names, starter };
    const commit = (side: Side, layout: Layout): SaveRow => {
      const secret = { layout, salt: randomHex(32) };
      return { entry: commitTo(header, side, secret), secret };
    };
    // A second person places their fleet once the game exists.
    const lines = [commit(0, layout)];
    if (!people) {
      const hidden =
        level === 'Admiral' &&
        (await this.#computer.ask('hide', {
          game: id,
          level,
          pastGames: await this.#lessonsFor(level),
          rules,
        }));
      lines.push(commit(1, hidden || randomLayout(rules, secureRandom())));
    }
    const opponent: Player = people ? { kind: 'person' } : { kind: 'computer', level };
    await Match.create(this.#store, header, [{ kind: 'person' }, opponent], lines);
    return id;
  }

  /** Opens a stored game and fills its seats. */
  async open(id: string): Promise<Play | Unavailable> {
    const linked = this.#friends?.playOf(id);
    if (linked) return linked;
    const match = await Match.open(this.#store, id);
    if (typeof match === 'string') return match;

    const seat = new LocalSeat(match, ownSide(match.players));
    const opponent = match.players[otherSide(seat.side)];
    if (opponent.kind === 'person') {
      const { SharedPlay } = await import('./shared-play.ts');
      return new SharedPlay(match, [seat, new LocalSeat(match, 1)]);
    }
    if (opponent.kind === 'friend') return (await this.friends()).playStored({ match, seat });

    if (match.game.header.rules.torpedoes) {
      new LocalSeat(match, 1);
      return new SeatedPlay(match, seat);
    }
    const level = levelNamed(opponent.level) ?? DEFAULT_LEVEL;
    const [pastGames, pace] = [await this.#lessonsFor(level), await this.#shell.settings.get(PACE)];
    return new SoloPlay(match, seat, this.#computer, level, pastGames, pace);
  }

  async delete(id: string): Promise<void> {
    this.#friends?.forget(id);
    await this.#store.delete(id);
  }

  async #lessonsFor(level: Level): Promise<readonly PastGame[]> {
    return level === 'Admiral'
      ? (await import('./lessons.ts')).readLessons(this.#shell.settings)
      : [];
  }
}
