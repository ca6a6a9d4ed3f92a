import type { Entry, Header, Pair, Secret } from '../game/record.ts';
import type { Board } from '../rules/board.ts';

/** Who sits in a seat. Kept with the game, so that it can be set up again. */
export type Player =
  { readonly kind: 'person' } | { readonly kind: 'computer'; readonly level: string };

/** An entry as it is stored. A local side's secret is stored with its commitment. */
export interface Line {
  readonly entry: Entry;
  readonly secret?: Secret;
}

export interface Save {
  readonly header: Header;
  readonly players: Pair<Player>;
  readonly lines: readonly Line[];
}

/** Enough to list a game without replaying it. */
export interface Summary {
  readonly id: string;
  readonly names: Pair<string>;
  readonly players: Pair<Player>;
  readonly rules: string;
  readonly board: Board;
  readonly ships: number;
  readonly afloat: Pair<number>;
  readonly round: number;
  /** Whether the game is waiting for each side. It is finished when it waits for neither. */
  readonly due: Pair<boolean>;
}

export type Unreadable = 'damaged' | 'newer';

/** `unreachable`: the store itself could not be read. */
export type Loaded = Save | Unreadable | 'missing' | 'unreachable';

/** Where games are kept. Nothing here rejects: a store that cannot write holds games in memory. */
export interface GameStore {
  /** Stores a new game with its first lines, all or nothing. */
  create(save: Save, summary: Summary): Promise<void>;
  /**
   * Stores the last line of `save`, if the stored game holds exactly the lines before it. Returns
   * false if it does not, because another tab has added to the game or deleted it.
   */
  append(save: Save, summary: Summary): Promise<boolean>;
  load(id: string): Promise<Loaded>;
  /** Calls back when another tab changes a game, until the signal aborts. */
  watch(listener: (id: string) => void, signal: AbortSignal): void;
}
