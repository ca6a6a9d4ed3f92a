import type { Entry, Header, Pair, Secret } from '../game/record.ts';
import type { Result } from '../lib/result.ts';
import type { Board } from '../rules/board.ts';
import type { RuleSetId } from '../rules/ids.ts';
import type { Target } from '../rules/weapons.ts';
import type { Player } from './players.ts';

/** One stored part of a save: an entry, or a note that is not part of the record. */
export interface SaveRow {
  readonly entry?: Entry;
  /** A local side's secret is stored with its commitment. */
  readonly secret?: Secret;
  /** The player took a hint. */
  readonly hint?: true;
  /** In a challenge by link, the next shot of the hunt, or null where the hunter gave up. */
  readonly hunted?: Target | null;
}

export interface Save {
  readonly header: Header;
  readonly players: Pair<Player>;
  readonly rows: readonly SaveRow[];
}

/** Enough to list a game without replaying it. */
export interface Summary {
  readonly id: string;
  readonly names: Pair<string>;
  readonly players: Pair<Player>;
  readonly rules: RuleSetId;
  readonly board: Board;
  readonly afloat: Pair<number>;
  readonly round: number;
  /** How many of the rounds set up the position, if any did. */
  readonly givenRounds?: number;
  /** How many are left, in a torpedo game. */
  readonly torpedoes: number | null;
  /** For a picture: the waters that the player fires at, one character a cell. Older summaries have none. */
  readonly enemyMarks?: string;
  /** Whether each side has committed to a fleet. */
  readonly placed: Pair<boolean>;
  /** Whether there is an outcome. The game may still be waiting for a fleet to be revealed. */
  readonly over: boolean;
  /** Whether the game is waiting for each side. It is complete when it waits for neither. */
  readonly due: Pair<boolean>;
}

/** A game is finished once it has an outcome. */
export type GameList = 'unfinished' | 'finished';

export type UnreadableReason = 'damaged' | 'newer';

/** `unreachable`: the store itself could not be read. */
export type LoadError = UnreadableReason | 'missing' | 'unreachable';

/** Where games are kept. Nothing here rejects: a store that cannot write holds games in memory. */
export interface GameStore {
  /** Whether writes are failing, so that a reload would lose what is played now. Reactive. */
  readonly failing: boolean;
  /** A number that grows whenever any game changes, in any tab. Reactive. */
  readonly revision: number;
  /** Stores a new game with its first rows, all or nothing. */
  create(save: Save, summary: Summary): Promise<void>;
  /**
   * Stores the last `added` rows of `save`, if the stored game holds exactly the rows before them.
   * Fails if it does not, because another tab has added to the game or deleted it.
   */
  append(save: Save, summary: Summary, added: number): Promise<Result<void, 'stale'>>;
  load(id: string): Promise<Result<Save, LoadError>>;
  /** The readable games in a list, the one played last first. */
  summaries(list: GameList): Promise<Summary[]>;
  delete(id: string): Promise<Result<void, 'not-deleted'>>;
  /** How often another tab, or an import, has changed a game since this page opened. Reactive. */
  outsideChanges(id: string): number;
  /** Has every open match of these games read its game again. */
  announceChangedGames(ids: readonly string[]): void;
}
