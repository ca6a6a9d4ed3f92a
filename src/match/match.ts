import type { Game } from '../game/game.ts';
import type { Header, Pair, Secret, Side } from '../game/record.ts';
import { reduce, type Refusal } from '../game/reduce.ts';
import type { Player } from './players.ts';
import { hintsIn, restore, secretOf } from './restore.ts';
import type { GameStore, SaveRow, Loaded, Save } from './store.ts';
import { summarise } from './summary.ts';

/** Why a game cannot be opened, or cannot go on. */
export type Unavailable = Exclude<Loaded, Save>;

/** `stale`: the game had moved on, or been closed, before the entry could be written. */
export type WriteError = Refusal | 'stale';

/** Gives the line that a seat owes and needs no choice for, such as the answer to a shot. */
type Replier = (game: Game) => SaveRow | undefined;

/**
 * The loop that runs one game: take an entry, check it, store it, and only then tell the watchers.
 * Seats reply and watch, so the loop does not know who is playing.
 */
export class Match {
  readonly #store: GameStore;
  readonly #watchers = new Set<() => void>();
  readonly #repliers: Replier[] = [];
  readonly #closing = new AbortController();
  #save: Save;
  #game: Game;
  #lost: Unavailable | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(store: GameStore, save: Save, game: Game) {
    this.#store = store;
    this.#save = save;
    this.#game = game;
    store.watch((id) => {
      if (id === save.header.id) void this.#inTurn(() => this.#reload());
    }, this.closed);
  }

  static async create(
    store: GameStore,
    header: Header,
    players: Pair<Player>,
    lines: readonly SaveRow[],
  ): Promise<void> {
    const save = { header, players, lines };
    const game = restore(save);
    if (!game) throw new RangeError('These lines do not begin a game');
    await store.create(save, summarise(game, players));
  }

  static async open(store: GameStore, id: string): Promise<Match | Unavailable> {
    const found = await load(store, id);
    return typeof found === 'string' ? found : new Match(store, found.save, found.game);
  }

  get game(): Game {
    return this.#game;
  }

  get players(): Pair<Player> {
    return this.#save.players;
  }

  /** Set if the stored game went missing or bad while it was open. */
  get lost(): Unavailable | undefined {
    return this.#lost;
  }

  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  get hints(): number {
    return hintsIn(this.#save);
  }

  secretOf(side: Side): Secret | undefined {
    return secretOf(this.#save, side);
  }

  /** Calls back now and after every change, until the match is closed or the signal aborts. */
  watch(watcher: () => void, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    signal?.addEventListener('abort', () => this.#watchers.delete(watcher));
    this.#watchers.add(watcher);
    watcher();
  }

  /** Replies are stored with the line that calls for them, so a shot waits for the disk only once. */
  replyWith(replier: Replier): void {
    this.#repliers.push(replier);
  }

  /**
   * Adds a line to the record. Writes take turns, and `compose` runs when its turn comes, so that it
   * always sees the latest game. It may decline by returning nothing.
   */
  write(compose: (game: Game) => SaveRow | undefined): Promise<WriteError | undefined> {
    return this.#inTurn(async () => {
      let game = this.#game;
      const added: SaveRow[] = [];
      for (
        let line = this.closed.aborted ? undefined : compose(game);
        line;
        line = this.#replyTo(game)
      ) {
        const next = line.entry && reduce(game, line.entry);
        if (next?.ok === false) return next.refusal;
        game = next?.game ?? game;
        added.push(line);
      }
      if (!added.length) return 'stale';

      const save = { ...this.#save, lines: [...this.#save.lines, ...added] };
      if (!(await this.#store.append(save, summarise(game, save.players), added.length))) {
        await this.#reload();
        return 'stale';
      }
      this.#show(save, game);
      return undefined;
    });
  }

  async noteHint(): Promise<void> {
    await this.write(({ endings }) =>
      (this.#save.lines.at(-1)?.hint ?? endings.some(Boolean)) ? undefined : { hint: true },
    );
  }

  /** Resolves once no write is waiting, including those that earlier writes gave rise to. */
  async settled(): Promise<void> {
    for (let seen; seen !== this.#queue;) await (seen = this.#queue);
  }

  close(): void {
    this.#closing.abort();
    this.#watchers.clear();
  }

  #replyTo(game: Game): SaveRow | undefined {
    return this.#repliers.map((replier) => replier(game)).find(Boolean);
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(task);
    // The caller sees a failure through `done`; later writes must still get their turn.
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #reload(): Promise<void> {
    const found = await load(this.#store, this.#save.header.id);
    if (typeof found !== 'string') {
      this.#show(found.save, found.game);
      return;
    }
    this.#lost = found;
    this.#closing.abort();
    this.#show(this.#save, this.#game);
  }

  #show(save: Save, game: Game): void {
    this.#save = save;
    this.#game = game;
    for (const watcher of this.#watchers) watcher();
  }
}

async function load(
  store: GameStore,
  id: string,
): Promise<{ save: Save; game: Game } | Unavailable> {
  const save = await store.load(id);
  if (typeof save === 'string') return save;
  const game = restore(save);
  return game ? { save, game } : 'damaged';
}
