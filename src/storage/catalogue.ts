import { promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import type { Summary, Unreadable } from '../match/store.ts';
import { CountSchema, IdSchema, NameSchema, pairOf } from '../rules/basic-schemas.ts';
import { under, type Database } from './database.ts';
import { PlayersSchema, STORE_FORMAT, whyUnreadable } from './format.ts';

export interface Card {
  readonly playedAt: number;
  readonly summary: Summary;
}

/** A game as a list knows it. */
export interface Listing {
  readonly id: string;
  readonly playedAt: number;
  readonly summary: Summary | Unreadable;
}

const CHANNEL = 'battleship-games';

const CardSchema = v.object({
  format: v.literal(STORE_FORMAT),
  playedAt: CountSchema,
  summary: v.object({
    id: IdSchema,
    names: pairOf(NameSchema),
    players: PlayersSchema,
    rules: NameSchema,
    board: v.object({ rows: CountSchema, cols: CountSchema }),
    afloat: pairOf(CountSchema),
    round: CountSchema,
    torpedoes: v.nullable(CountSchema),
    placed: pairOf(v.boolean()),
    over: v.boolean(),
    due: pairOf(v.boolean()),
  }),
});

/** Finished games have a shelf of their own, so that the home screen never reads them. */
export type Shelf = 'unfinished' | 'finished';

export const shelfOf = ({ due }: Summary): Shelf =>
  due.includes(true) ? 'unfinished' : 'finished';

/** Lists games from their cards, without reading their records, and tells tabs of changes. */
export class Catalogue {
  /** The cards of games that could not be written. */
  readonly unsaved = new Map<string, Card>();

  readonly #database: Database;
  readonly #tabs = new BroadcastChannel(CHANNEL);

  constructor(database: Database) {
    this.#database = database;
  }

  /** The games on a shelf, the one played last first. */
  async list(shelf: Shelf): Promise<Listing[]> {
    const stored = await this.#database.read((store) => readListings(store, shelf)).catch(() => []);
    const unsaved = [...this.unsaved].filter(([, { summary }]) => shelfOf(summary) === shelf);
    return [
      ...stored.filter(({ id }) => !this.unsaved.has(id)),
      ...unsaved.map(([id, card]) => ({ id, ...card })),
    ].sort((a, b) => b.playedAt - a.playedAt);
  }

  announce(id: string): void {
    this.#tabs.postMessage(id);
  }

  /** Calls back when another tab announces a change, until the signal aborts. */
  watch(listener: (id: string) => void, signal: AbortSignal): void {
    const hear = ({ data }: MessageEvent<unknown>): void => {
      listener(String(data));
    };
    this.#tabs.addEventListener('message', hear, { signal });
  }
}

/** Calls back when a game changes in any tab. A channel of its own hears this tab too. */
export function watchAllTabs(listener: () => void, signal: AbortSignal): void {
  const tabs = new BroadcastChannel(CHANNEL);
  tabs.onmessage = listener;
  signal.addEventListener('abort', tabs.close.bind(tabs));
}

async function readListings(store: IDBObjectStore, shelf: Shelf): Promise<Listing[]> {
  const [keys, cards] = await Promise.all([
    promisifyRequest(store.getAllKeys(under(shelf))),
    promisifyRequest<unknown[]>(store.getAll(under(shelf))),
  ]);
  return cards.map((value, index) => {
    const [, id = ''] = keys[index] as string[];
    const card = v.safeParse(CardSchema, value);
    return card.success
      ? { id, ...card.output }
      : { id, playedAt: 0, summary: whyUnreadable(value) };
  });
}
