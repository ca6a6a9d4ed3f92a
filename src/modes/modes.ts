// The table of modes. A mode is a way to play, and its code is in the folder that is named after it.
import { DEFAULT_LEVEL, levelNamed, type Level } from '../computer/levels.ts';
import { otherSide } from '../game/record.ts';
import { ownSide, type DailyAttempt, type Player } from '../match/players.ts';
import type { Summary } from '../match/store.ts';

export type Mode =
  | { readonly kind: 'computer'; readonly level: Level }
  | { readonly kind: 'friend'; readonly device: string }
  | { readonly kind: 'challenge'; readonly device: string }
  | { readonly kind: 'pass-and-play' }
  | { readonly kind: 'daily'; readonly daily: DailyAttempt }
  | { readonly kind: 'mission'; readonly mission: number }
  | { readonly kind: 'torpedo' };

/** The name that is stored for the player in a mode with no other person. It is never shown. */
export const UNNAMED_PLAYER = 'You';

/** The name that is stored for the other side of a challenge that has had no reply. It is never shown. */
export const NO_OPPONENT_YET = '\0';

export type ModeKind = Mode['kind'];
export type ModeOf<Kind extends ModeKind> = Extract<Mode, { kind: Kind }>;

/** What a mode offers. Code outside a mode's folder checks these traits, never the mode's kind. */
export interface ModeTraits {
  readonly opponentKind: 'computer' | 'other-device' | 'same-device' | 'none';
  readonly hints: boolean;
  /** Whether its wins and losses count in the totals and streaks of the history. */
  readonly countsInTotals: boolean;
  /** Whether the device's owner is known to be the player, so that it counts for medals and charts. */
  readonly playedByDeviceOwner: boolean;
  /** Set if a player could have looked at the other's fleet, so that fair play cannot be verified. */
  readonly unverifiable?: true;
  /** Set if the player does not choose the rules. Such a game earns no medal, and shows no habit of hiding. */
  readonly presetRules?: true;
  /** Set if a game can be neither played again nor deleted. */
  readonly singleAttempt?: true;
}

interface ModeEntry<Kind extends ModeKind> extends ModeTraits {
  /** The screens that start a game. Each has a route of that name, and a button on the home screen. */
  readonly startScreens: readonly string[];
  /** The mode of a stored game, if it is of this kind. Later entries are tried first. */
  readonly recognise: (opponent: Player, game: Summary) => ModeOf<Kind> | false;
}

export const MODES = {
  computer: {
    opponentKind: 'computer',
    hints: true,
    countsInTotals: true,
    playedByDeviceOwner: true,
    startScreens: ['computer'],
    recognise: (opponent) =>
      opponent.kind === 'computer' && {
        kind: 'computer',
        level: levelNamed(opponent.level) ?? DEFAULT_LEVEL,
      },
  },
  friend: {
    opponentKind: 'other-device',
    hints: false,
    countsInTotals: true,
    playedByDeviceOwner: true,
    startScreens: ['friend'],
    recognise: (opponent) =>
      opponent.kind === 'friend' && { kind: 'friend', device: opponent.device },
  },
  challenge: {
    opponentKind: 'other-device',
    hints: false,
    countsInTotals: true,
    playedByDeviceOwner: true,
    unverifiable: true,
    startScreens: [],
    recognise: (opponent) =>
      opponent.kind === 'friend' &&
      opponent.byLink !== undefined && { kind: 'challenge', device: opponent.device },
  },
  'pass-and-play': {
    opponentKind: 'same-device',
    hints: false,
    countsInTotals: false,
    playedByDeviceOwner: false,
    startScreens: ['pass'],
    recognise: (opponent) => opponent.kind === 'person' && { kind: 'pass-and-play' },
  },
  daily: {
    opponentKind: 'none',
    hints: true,
    countsInTotals: false,
    playedByDeviceOwner: true,
    presetRules: true,
    singleAttempt: true,
    startScreens: ['daily'],
    recognise: (opponent) =>
      opponent.kind === 'computer' &&
      opponent.daily !== undefined && { kind: 'daily', daily: opponent.daily },
  },
  mission: {
    opponentKind: 'computer',
    hints: true,
    countsInTotals: false,
    playedByDeviceOwner: true,
    presetRules: true,
    startScreens: ['campaign'],
    recognise: (opponent) =>
      opponent.kind === 'computer' &&
      opponent.mission !== undefined && { kind: 'mission', mission: opponent.mission },
  },
  torpedo: {
    opponentKind: 'none',
    hints: false,
    countsInTotals: false,
    playedByDeviceOwner: true,
    startScreens: ['drill', 'hunt'],
    recognise: (opponent, game) =>
      opponent.kind === 'computer' &&
      !(opponent.daily ?? opponent.mission) &&
      game.torpedoes !== null && { kind: 'torpedo' },
  },
} as const satisfies { [Kind in ModeKind]: ModeEntry<Kind> };

export const MODE_KINDS = Object.keys(MODES) as ModeKind[];

export type StartScreen = (typeof MODES)[ModeKind]['startScreens'][number];

export const START_SCREENS: readonly StartScreen[] = MODE_KINDS.flatMap(
  (kind) => MODES[kind].startScreens,
);

export const traitsOf = (kind: ModeKind): ModeTraits => MODES[kind];

export const isWithFriend = (kind: ModeKind): boolean =>
  traitsOf(kind).opponentKind === 'other-device';

/** A game's mode is not stored. It follows from the players and the rules, and only here. */
export function modeOf(game: Summary): Mode {
  const opponent = game.players[otherSide(ownSide(game.players))];
  for (const kind of MODE_KINDS.toReversed()) {
    const mode = MODES[kind].recognise(opponent, game);
    if (mode) return mode;
  }
  throw new RangeError(`No mode has an opponent of the kind ${opponent.kind}`);
}

/** A game with no fleet to place is created as it opens. Until its first shot the player has done nothing. */
export const isOpenedButNotPlayed = ({
  torpedoes,
  round,
  givenRounds = 0,
  due,
  over,
}: Summary): boolean =>
  (torpedoes !== null || givenRounds > 0) && round === givenRounds + 1 && due[0] && !over;
