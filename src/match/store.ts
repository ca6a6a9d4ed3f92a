import type { Entry, Header, Pair, Secret } from '../game/record.ts';
import type { Board } from '../rules/board.ts';
import type { Player } from './players.ts';

/** What is stored of a game after its opening: an entry, or a note that the player took a hint. */
export interface SaveRow {
  readonly entry?: Entry;
  /** A local side's secret is stored with its commitment. */
  readonly secret?: Secret;
  readonly hint?: true;
}

export interface Save {
  readonly header: Header;
  readonly players: Pair<Player>;
  readonly lines: readonly SaveRow[];
}

/** Enough to list a game without replaying it. */
export interface Summary {
  readonly id: string;
  readonly names: Pair<string>;
  readonly players: Pair<Player>;
  readonly rules: string;
  readonly board: Board;
  readonly afloat: Pair<number>;
  readonly round: number;
  /** How many are left, in a torpedo game. */
  readonly torpedoes: number | null;
  /** Whether each side has committed to a fleet. */
  readonly placed: Pair<boolean>;
  /** Whether there is an outcome. The game may still be waiting for a fleet to be revealed. */
  readonly over: boolean;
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
   * Stores the last `added` lines of `save`, if the stored game holds exactly the lines before them.
   * Returns false if it does not, because another tab has added to the game or deleted it.
   */
  append(save: Save, summary: Summary, added: number): Promise<boolean>;
  load(id: string): Promise<Loaded>;
  /** The games that are waiting for an entry, the one played last first. */
  listUnfinished(): Promise<Summary[]>;
  delete(id: string): Promise<void>;
  /** Calls back when another tab changes a game, until the signal aborts. */
  watch(listener: (id: string) => void, signal: AbortSignal): void;
}
