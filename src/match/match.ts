import { signal, type Signal } from '@preact/signals-core';
import { withoutEnding, type Game } from '../game/game.ts';
import type { Header, Pair, Secret, Side } from '../game/record.ts';
import { reduce, type Refusal } from '../game/reduce.ts';
import { DONE, err, ok, type Result } from '../lib/result.ts';
import { watch } from '../lib/watch.ts';
import type { Player } from './players.ts';
import { countHints, restore, secretOf } from './restore.ts';
import type { GameStore, LoadError, Save, SaveRow } from './store.ts';
import { summarise } from './summary.ts';

/** `stale`: the game had moved on, or been closed, before the entry could be written. */
export type WriteError = Refusal | 'stale';

/** Returns the row that is due from a seat and needs no decision, such as the answer to a shot. */
type Replier = (game: Game) => SaveRow | undefined;

/** A save, and the game that results from replaying its entries. */
interface Loaded {
  readonly save: Save;
  readonly game: Game;
}

/**
 * The loop that runs one game: take an entry, check it, store it, and only then update `game`, which
 * is reactive. Seats reply and watch, so the loop does not know who is playing.
 */
export class Match {
  readonly #store: GameStore;
  readonly #repliers: Replier[] = [];
  readonly #closing = new AbortController();
  readonly #loaded: Signal<Loaded>;
  readonly #loadError = signal<LoadError>();
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(store: GameStore, loaded: Loaded) {
    const { id } = loaded.save.header;
    this.#store = store;
    this.#loaded = signal(loaded);
    const changesAtOpening = store.outsideChanges(id);
    watch(
      () => store.outsideChanges(id),
      (changes) => {
        if (changes !== changesAtOpening) void this.#enqueue(() => this.#reload());
      },
      this.closed,
    );
  }

  static async create(
    store: GameStore,
    header: Header,
    players: Pair<Player>,
    rows: readonly SaveRow[],
  ): Promise<void> {
    const save = { header, players, rows };
    const game = restore(save);
    if (!game.ok) throw new RangeError('These rows do not begin a game');
    await store.create(save, summarise(game.value, players));
  }

  static async open(store: GameStore, id: string): Promise<Result<Match, LoadError>> {
    const save = await store.load(id);
    return save.ok ? Match.fromSave(store, save.value) : save;
  }

  /** Opens a save that has just been loaded from the store. */
  static fromSave(store: GameStore, save: Save): Result<Match, 'damaged'> {
    const game = restore(save);
    return game.ok ? ok(new Match(store, { save, game: game.value })) : game;
  }

  get id(): string {
    return this.#loaded.peek().save.header.id;
  }

  get game(): Game {
    return this.#loaded.value.game;
  }

  get save(): Save {
    return this.#loaded.value.save;
  }

  get players(): Pair<Player> {
    return this.save.players;
  }

  /** Set if the stored game was deleted or damaged while it was open. The match is then closed. */
  get loadError(): LoadError | undefined {
    return this.#loadError.value;
  }

  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  get hints(): number {
    return countHints(this.save);
  }

  secretOf(side: Side): Secret | undefined {
    return secretOf(this.save, side);
  }

  /**
   * Registers a seat's automatic replies. A reply is stored in the same write as the row that it
   * answers, so a shot waits for the disk only once.
   */
  replyWith(replier: Replier): void {
    this.#repliers.push(replier);
  }

  /**
   * Adds one or more rows to the save. Writes are queued, and `compose` runs when this one is at the front, so
   * that it always sees the latest game. It may decline by returning nothing. An ending replaces
   * any that its side already has.
   */
  write(
    compose: (game: Game) => SaveRow | SaveRow[] | undefined,
  ): Promise<Result<void, WriteError>> {
    return this.#enqueue(async () => {
      let { game } = this;
      const added = this.closed.aborted ? [] : [compose(game) ?? []].flat();
      for (const { entry } of added)
        if (entry?.type === 'end') game = withoutEnding(game, entry.side);
      // The loop also visits the replies that it adds.
      for (const row of added) {
        const next = row.entry ? reduce(game, row.entry) : ok(game);
        if (!next.ok) return next;
        game = next.value;
        const reply = row === added.at(-1) && this.#replyTo(game);
        if (reply) added.push(reply);
      }
      if (!added.length) return err('stale');

      const save = { ...this.save, rows: [...this.save.rows, ...added] };
      const stored = await this.#store.append(save, summarise(game, save.players), added.length);
      if (!stored.ok) {
        await this.#reload();
        return stored;
      }
      this.#loaded.value = { save, game };
      return DONE;
    });
  }

  /** Records that the player took a hint, at most once between two entries. */
  async recordHint(): Promise<void> {
    await this.write(({ endings }) =>
      (this.save.rows.at(-1)?.hint ?? endings.some(Boolean)) ? undefined : { hint: true },
    );
  }

  /** Resolves once no write is waiting, including writes that earlier ones caused. */
  async settled(): Promise<void> {
    for (let seen; seen !== this.#queue;) await (seen = this.#queue);
  }

  close(): void {
    this.#closing.abort();
  }

  #replyTo(game: Game): SaveRow | undefined {
    return this.#repliers.map((replier) => replier(game)).find(Boolean);
  }

  #enqueue<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(task);
    // The caller sees a failure through `done`; later tasks must still run.
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #reload(): Promise<void> {
    const loaded = await load(this.#store, this.id);
    if (loaded.ok) this.#loaded.value = loaded.value;
    else {
      this.close();
      this.#loadError.value = loaded.error;
    }
  }
}

async function load(store: GameStore, id: string): Promise<Result<Loaded, LoadError>> {
  const save = await store.load(id);
  if (!save.ok) return save;
  const game = restore(save.value);
  return game.ok ? ok({ save: save.value, game: game.value }) : game;
}
