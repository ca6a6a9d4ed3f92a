import { createContext } from '@lit/context';
import type { Finding } from '../computer/admiral/habits.ts';
import type { Grade, FiredTurn } from '../computer/grading.ts';
import type { Level } from '../computer/levels.ts';
import type { Verdict } from '../fleet/audit.ts';
import type { Fleet, MoveRefusal } from '../fleet/fleet.ts';
import type { ShipState } from '../fleet/ship-state.ts';
import type { Game } from '../game/game.ts';
import type { Pair, Side } from '../game/record.ts';
import type { LobbyClient } from '../lobby/lobby-client.ts';
import type { Link } from '../match/link.ts';
import type { WriteError, Unavailable } from '../match/match.ts';
import type { Player, Score } from '../match/players.ts';
import type { CloseReason } from '../match/remote/message-stream.ts';
import type { Session } from '../match/remote/session.ts';
import type * as Peer from '../peer/index.ts';
import type { DatedFacts } from '../review/facts.ts';
import type { Cell } from '../rules/board.ts';
import type { Layout } from '../rules/layout.ts';
import type { Order } from '../rules/orders.ts';
import type { Rules } from '../rules/rules.ts';
import type { BackupError } from '../storage/backup-file.ts';
import type { Listing } from '../storage/catalogue.ts';
import type { Merged } from '../storage/merge.ts';
import type { StoredSettings } from '../storage/stored-settings.ts';

/** An open game as one player sees it. It offers no way to the other side's secret. */
export interface Play {
  readonly game: Game;
  readonly players: Pair<Player>;
  readonly side: Side;
  /** Whether two people take turns at this device. `side` is then whoever has to act. */
  readonly shared: boolean;
  readonly fleet: Fleet | undefined;
  readonly lost: Unavailable | undefined;
  /** The audit of the other side. */
  readonly verdict: Verdict;
  /** Present when the other side is on another device. */
  readonly friend?: Friendship;
  /** Present when the other side is the computer. */
  readonly level?: Level;
  /** On how many turns the player took a hint. */
  readonly hints: number;
  /** Against the computer: each cell's chance, from what the player knows. The game records it. */
  hint?(): Promise<Float64Array | undefined>;
  place(layout: Layout): Promise<void>;
  /** The player's fleet as it would be after an order. */
  fleetAfter(order: Order): Fleet | MoveRefusal | undefined;
  /** A side's ships as the game left them, if it has revealed a legal fleet. */
  revealed(side: Side): readonly ShipState[];
  fire(cells: readonly Cell[], order: Order): Promise<WriteError | MoveRefusal | undefined>;
  /** The side is named because on a shared device the turn may pass while the question is open. */
  resign(side: Side): Promise<void>;
  watch(watcher: () => void): void;
  close(): void;
}

/** `interrupted` is expected to heal by itself. `none` and a parting need a new pairing. */
export type LinkState = 'connected' | 'interrupted' | 'none' | CloseReason;

export interface Friendship {
  readonly link: LinkState;
  /** What is wrong with the link, in words. */
  readonly trouble: string | undefined;
  readonly score: Score;
  readonly again: Session['again'];
  readonly deletedByFriend: Session['deletedByFriend'];
  /** Whether there is a list of players to go back to. */
  readonly listed: boolean;
  playAgain(): void;
}

/** The list of players that this tab is on, if any. */
export interface Lobby {
  readonly membership: LobbyClient | undefined;
  /** Where the hub is: in the server, in this browser, or in the host's. */
  readonly place: 'server' | 'host' | 'guest';
  /** The state of the direct link to an opponent from a gathering, until it opens. */
  readonly introduction: 'under-way' | 'failed' | undefined;
  /** By player's id, the unfinished game with them that went through the server. */
  readonly unfinished: ReadonlyMap<string, string>;
  /** Says that the list's screen is open. The server lists a player only then, and through the game that follows. */
  visit(name: string, signal: AbortSignal): void;
  rename(name: string): void;
  /** The rules in a challenge, if this version can play them. */
  rulesIn(terms: string): Rules | undefined;
  host(name: string): void;
  /** Takes a new link: a host's to a guest, or a guest's to the host. */
  meet(link: Link, name: string): void;
  /** Goes back to the server's list, if there is one. */
  leave(): void;
}

/** Sends `change` whenever its session or its lobby changes. */
export interface Friends extends EventTarget {
  readonly lobby: Lobby;
  readonly session: Session | undefined;
  loadPairing(): Promise<typeof Peer>;
  /** Plays over a new link, and brings up the game. Only the inviter gives rules. */
  meet(link: Link, name: string, rules: Rules | undefined): Promise<void>;
  disconnect(): void;
}

/** A game on this device, with the first player's fleet: against a person, or else the computer. */
export interface GameSetup {
  readonly rules: Rules;
  readonly layout: Layout;
  readonly level?: Level;
  readonly people?: { readonly names: Pair<string>; readonly starter: Side };
}

type Progress = (done: number, all: number) => void;

export interface Imported {
  readonly games: readonly Merged[];
  readonly settings: readonly Merged[];
  readonly pastGames?: Merged;
}

export interface Backups {
  export(progress: Progress): Promise<{ file: Blob; games: number; unreadable: number }>;
  /** All or nothing. */
  import(file: Blob, progress: Progress): Promise<Imported | BackupError>;
}

export interface History {
  /** The finished games, the earliest first. */
  readonly games: readonly DatedFacts[];
  /** How many more are damaged, or from a newer version. */
  readonly unreadable: number;
}

export interface Archive {
  history(progress?: Progress): Promise<History>;
  /** Resolves to nothing once the signal has aborted. */
  grade(volley: FiredTurn, signal: AbortSignal): Promise<Grade[] | undefined>;
  backups(): Promise<Backups>;
  /** What the Admiral has learned, and from how many games. */
  habits(): Promise<{ games: number; findings: readonly Finding[] }>;
  forgetHabits(): Promise<void>;
}

export interface Games {
  listUnfinished(): Promise<Listing[]>;
  /** Calls back when a game changes, in this tab or another. */
  watch(listener: () => void, signal: AbortSignal): void;
  /** Resolves to the new game's id. */
  start(setup: GameSetup): Promise<string>;
  open(id: string): Promise<Play | Unavailable>;
  resign(id: string): Promise<void>;
  delete(id: string): Promise<void>;
  archive(): Promise<Archive>;
  friends(): Promise<Friends>;
}

export type PlainScreen =
  'home' | 'computer' | 'pass' | 'friend' | 'drill' | 'hunt' | 'history' | 'settings';

export type Route =
  | { readonly screen: Exclude<PlainScreen, 'friend'> }
  /** With a code, when the game was opened by a pairing link. */
  | { readonly screen: 'friend'; readonly code?: string }
  /** The id of a shared game is the code that holds it. */
  | { readonly screen: 'game' | 'shared'; readonly id: string; readonly review?: boolean };

export interface Navigation {
  go(route: Route): void;
  /** Goes on without leaving the present screen behind for Back to return to. */
  replace(route: Route): void;
  back(): void;
  home(): void;
}

export interface Installation {
  readonly offlineReady: boolean;
  /** The browser's own prompt, or `by-hand` where the player must use the Share menu. */
  readonly offer: (() => void) | 'by-hand' | undefined;
}

export interface Services {
  readonly games: Games;
  readonly settings: Pick<StoredSettings, 'get' | 'set'>;
  readonly navigation: Navigation;
}

export const servicesContext = createContext<Services>(Symbol('services'));
export const installationContext = createContext<Installation>(Symbol('installation'));
