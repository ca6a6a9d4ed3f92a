// What the screens need from the app, one Lit context for each concern. src/app implements them.
// Every property here that can change is reactive.
import { createContext } from '@lit/context';
import type { Finding } from '../computer/admiral/habits.ts';
import type { FiredTurn } from '../computer/fired-turn.ts';
import type { Grade } from '../computer/grading.ts';
import type { PastGame } from '../computer/past-game.ts';
import type { Result } from '../lib/result.ts';
import type { LoadError } from '../match/store.ts';
import type { Career } from '../review/career.ts';
import type { DatedGameFacts } from '../review/facts.ts';
import type { GradedGame } from '../review/firing-faults.ts';
import type { BackupError } from '../storage/backup-file.ts';
import type { StorageProblem } from '../storage/database.ts';
import type { Listing } from '../storage/game-listings.ts';
import type { MergeOutcome } from '../storage/merge.ts';
import type { StoredSettings } from '../storage/stored-settings.ts';
import type { OpenGame } from './game-view.ts';
import type { Route } from './routes.ts';
import type { Message, MessageKey, KeyWithoutPlaceholders } from './text/messages.ts';

export type Settings = Pick<StoredSettings, 'get' | 'set' | 'setOnPlayersBehalf' | 'update'>;

export interface Navigation {
  readonly route: Route;
  go(route: Route): void;
  /** Goes to a screen, replacing the current entry in the browser's history. */
  replace(route: Route): void;
  /**
   * Goes to a screen and keeps the browser's history short, so that Back leads home: it adds an
   * entry when leaving the home screen, and otherwise replaces the current one.
   */
  goWithBackToHome(route: Route): void;
  back(): void;
  home(): void;
}

/** A message about the app itself, shown along the bottom of every screen. */
export interface Notice {
  readonly message: Message<MessageKey & `notice.${string}`>;
  /**
   * A `problem` is an alert. A `brief` notice is shown only on the home screen, and has no buttons:
   * the caller removes it on a timer.
   */
  readonly tone?: 'problem' | 'brief';
  readonly action?: { readonly label: KeyWithoutPlaceholders; readonly run: () => void };
}

/** Each topic has at most one notice. */
export type NoticeTopic =
  'offline' | 'update' | 'storage' | 'deleting' | 'computer' | 'loading' | 'friend' | 'lobby';

export interface Notices {
  /** Replaces the topic's notice, or with `undefined` removes it. */
  set(topic: NoticeTopic, notice: Notice | undefined): void;
  /** Keeps a topic's notice off the screen until `until` aborts. */
  suppress(topic: NoticeTopic, until: AbortSignal): void;
}

export interface Installation {
  /** Whether the app has been cached, so that it works with no network. */
  readonly offlineReady: boolean;
  /** How the app can be installed: by the browser's prompt, or by hand through its Share menu. */
  readonly method: 'prompt' | 'share-menu' | undefined;
  /** Whether the browser deletes the player's games if they stay away for a week. */
  readonly deletesGamesAfterAWeek: boolean;
  /** Whether files must be saved through the share sheet, because a download may save nothing. */
  readonly savesBySharing: boolean;
  prompt(): void;
}

export interface UnfinishedGame extends Listing {
  /** A message that overrides the one about whose turn it is, which comes from `summary`. */
  readonly status?: 'home.deletedByFriend' | 'home.yourTurn' | 'home.theirTurn';
  /**
   * Set for a challenge (a game played by exchanging links) in which the player cannot fire or
   * resign. It waits for the player to place a fleet, or for the friend's reply or result link.
   */
  readonly waitsFor?: 'fleet' | 'reply' | 'result';
}

export interface UnfinishedGames {
  /** A counter that grows whenever the list of unfinished games may have changed. */
  readonly revision: number;
  list(): Promise<UnfinishedGame[]>;
  /** Whether any game has been finished. */
  anyFinished(): Promise<boolean>;
  /** The player's campaign stars, daily puzzle results and wins. */
  loadCareer(): Promise<Career>;
  resign(id: string): Promise<void>;
  delete(id: string): Promise<void>;
}

export interface Games {
  /** The id of a game that this tab is about to delete. */
  readonly beingDeleted: string | undefined;
  open(id: string): Promise<Result<OpenGame, LoadError>>;
  /** Deletes a game. A failure is returned, and also shown in a notice. */
  delete(id: string): Promise<Result<void, 'not-deleted'>>;
}

export interface FinishedGames {
  /** A summary of each finished game, the earliest first. */
  readonly games: readonly DatedGameFacts[];
  /** How many finished games are left out of `games`: damaged, or saved by a newer version. */
  readonly unreadable: number;
  /** Whether storage could be read. If not, `games` has only the games that are in memory. */
  readonly storageReadable: boolean;
}

export interface History {
  /** How much of a slow `load` is done, from 0 to 1. `undefined` at other times. */
  readonly progress: number | undefined;
  load(): Promise<FinishedGames>;
  /** Grades the player's shots in each of these games in turn, and leaves out any that cannot be read. */
  grade(ids: readonly string[], abort: AbortSignal): AsyncIterable<GradedGame>;
}

export interface Exported {
  readonly file: Blob;
  readonly games: number;
  /** How many saved games could not be read, and so are not in the file. */
  readonly unreadable: number;
  /** Whether storage could be read. If not, the file has only what is in memory. */
  readonly storageReadable: boolean;
}

export interface Imported {
  readonly games: readonly MergeOutcome[];
  readonly settings: readonly MergeOutcome[];
  /** How the past games that the computer learns from were merged, if the file had that setting. */
  readonly pastGamesOutcome: MergeOutcome | undefined;
}

export interface Backups {
  /** How much of an export or an import is done, from 0 to 1. `undefined` at other times. */
  readonly progress: number | undefined;
  export(): Promise<Exported>;
  /** Stores all of the file, or none of it. */
  import(file: Blob): Promise<Result<Imported, BackupError>>;
}

/** The patterns that the computer has found in the player's past games. */
export interface HabitReport {
  /** How many games the findings come from. */
  readonly games: number;
  readonly findings: readonly Finding[];
}

/** Uses the strongest computer level, the Admiral, to grade the player's shots and find habits. */
export interface Analyst {
  /** A grade for each of the turn's shots, or `undefined` if `abort` has aborted. */
  grade(turn: FiredTurn, abort: AbortSignal): Promise<Grade[] | undefined>;
  /** The player's past games, the oldest first. The screens call them the Admiral's notes. */
  readonly pastGames: readonly PastGame[];
  habits(): Promise<HabitReport>;
  /** Empties `pastGames`. */
  erasePastGames(): Promise<Result<void, StorageProblem>>;
}

export const settingsContext = createContext<Settings>(Symbol('settings'));
export const navigationContext = createContext<Navigation>(Symbol('navigation'));
export const installationContext = createContext<Installation>(Symbol('installation'));
export const unfinishedGamesContext = createContext<UnfinishedGames>(Symbol('unfinished-games'));

// These need the game logic, which is loaded lazily, so the home screen does not have them.
export const gamesContext = createContext<Games>(Symbol('games'));
export const historyContext = createContext<History>(Symbol('history'));

export const analystContext = createContext<Analyst>(Symbol('analyst'));

/** Provided only once the settings screen has been loaded. */
export const backupsContext = createContext<Backups>(Symbol('backups'));
