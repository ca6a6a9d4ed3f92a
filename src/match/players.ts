import type { Pair, Side } from '../game/record.ts';

export interface Friend {
  readonly kind: 'friend';
  readonly device: string;
  /** Known to the two devices only. Each proves that it has the key before they resume the game. */
  readonly key: string;
  /** Required by storage format 1, and never read. The score is worked out from the history. */
  readonly score: Score;
  /** Set in a challenge by link. `ownDevice` is the id that the links give for this side. */
  readonly byLink?: { readonly ownDevice: string };
}

export interface Score {
  readonly won: number;
  readonly lost: number;
}

/** One try at a date's Daily. */
export interface DailyAttempt {
  /** The date, in days since 1970. */
  readonly day: number;
  /** When Start was pressed, and how many minutes the clock was ahead of UTC. */
  readonly begun: { readonly time: number; readonly utcOffset: number };
}

export interface ComputerPlayer {
  readonly kind: 'computer';
  readonly level: string;
  /** The mission's number, in a game of the campaign. */
  readonly mission?: number;
  readonly daily?: DailyAttempt;
}

/** Who plays a side. It is stored in the save, so that the seats can be created again. */
export type Player = { readonly kind: 'person' } | ComputerPlayer | Friend;

/** The side of the person at this device. */
export const ownSide = (players: Pair<Player>): Side => (players[0].kind === 'person' ? 0 : 1);

export const friendIn = (players: Pair<Player>): Friend | undefined =>
  players.find((player) => player.kind === 'friend');
