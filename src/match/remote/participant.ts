// What a session is told about the device that it runs on.
import type { Side } from '../../game/record.ts';
import type { Rules } from '../../rules/rules.ts';
import type { GameStore } from '../store.ts';
import type { Wish } from './messages.ts';

export interface Identity {
  /** Random, and the same for all of one install's games. */
  readonly device: string;
  /** The ids of the devices whose backups this one has imported. */
  readonly formerDevices: readonly string[];
  /** Random too, but never copied to another browser by a backup. */
  readonly browser: string;
  readonly name: string;
  /** The ids under which this browser appears on lists of players. */
  readonly listIds: readonly string[];
  /** A public key for agreeing on a room, from a device that has a server. */
  readonly roomKey?: string;
}

/** What a device needs to prove that it holds, or held, one side of a game. */
export interface GameKey {
  readonly key: string;
  readonly side: Side;
}

/** What one connection to a friend found out. */
export interface Meeting {
  readonly version: number;
  readonly friend: Identity;
  /** The ids of the games that both devices hold. */
  readonly shared: readonly string[];
  /** The ids of the games that the friend says they have deleted. */
  readonly deleted: readonly string[];
}

/** What a device remembers of its friends, apart from their games. */
export interface FriendMemory {
  /** Every id that the friend with any of these ids is known by. */
  devicesOf(devices: readonly string[]): readonly string[];
  /** The former id of this device by which a friend knows it, if there is one. */
  formerIdKnownTo(device: string): string | undefined;
  /** The key of a game that was deleted on this device. */
  keyOfDeleted(game: string): GameKey | undefined;
  rememberMeeting(meeting: Meeting): Promise<void>;
  rememberDeletedByFriend(games: readonly string[]): Promise<void>;
}

export interface Participant {
  readonly self: Identity;
  readonly store: GameStore;
  readonly memory: FriendMemory;
  /** Whether rules from the other device can be played here. */
  readonly canPlay: (rules: Rules) => Promise<boolean>;
}

/** The inviter's rules apply. If both or neither are the inviter, they draw lots on each connection. */
export type Role = 'inviter' | 'guest';

/** What the player asked for. */
export interface Purpose {
  readonly role: Role;
  readonly wish: Wish;
  /** The rules to offer, if this device turns out to offer a first game. */
  readonly rules: Rules;
}
