import type { Level } from '../computer/levels.ts';
import { traitsOf } from '../modes/modes.ts';
import type { RuleSetId } from '../rules/ids.ts';
import type { GameFacts } from './facts.ts';

/** The player's wins up to and including the game that is being judged. */
interface WinsSoFar {
  readonly streak: number;
  readonly ruleSets: ReadonlySet<RuleSetId>;
}

/**
 * Whether a game earns a medal, judged from its facts: the summary that the history keeps of it.
 */
type Condition = (game: GameFacts, wins: WinsSoFar) => boolean;

/**
 * Whether a game can earn medals: it had no hints, and a board and a fleet large enough to make
 * the medals hard to earn.
 */
const isEligible = ({ board, ships, hints, mode }: GameFacts): boolean =>
  board.rows * board.cols >= 64 &&
  Math.min(board.rows, board.cols) >= 6 &&
  ships >= 4 &&
  hints === 0 &&
  traitsOf(mode).playedByDeviceOwner &&
  !traitsOf(mode).preset;

const sankFleet = (game: GameFacts): boolean => game.result === 'won' && game.playedOut;
const beatOpponent = (game: GameFacts): boolean =>
  sankFleet(game) && traitsOf(game.mode).countsInTotals;
const beatLevel = (game: GameFacts, level: Level): boolean =>
  beatOpponent(game) && traitsOf(game.mode).opponentKind === 'computer' && game.opponent === level;
const isTenByTen = ({ board }: GameFacts): boolean => board.rows === 10 && board.cols === 10;

const SEVEN_SEAS: readonly RuleSetId[] = ['Classic', 'Salvo', 'Sea Battle', 'Deep Water'];

/** What earns each medal, by its id. Their names and descriptions are in the message catalogue. */
const CONDITIONS = {
  seaLegs: beatOpponent,
  captainsMatch: (game) => beatLevel(game, 'Captain'),
  admiralsFlag: (game) => beatLevel(game, 'Admiral'),
  sharpshooter: (game) =>
    sankFleet(game) && game.rules === 'Classic' && isTenByTen(game) && game.shots <= 35,
  // In Deep Water a damaged cell can be hit again and again.
  broadside: (game) => beatOpponent(game) && game.rules !== 'Deep Water' && game.longestStreak >= 8,
  unscathed: (game) =>
    beatOpponent(game) && game.shipsAfloat === game.ships && !beatLevel(game, 'Cadet'),
  turningTheTide: (game) => beatOpponent(game) && game.worstDeficit >= 3,
  lastShip: (game) => beatOpponent(game) && game.shipsAfloat === 1,
  fairWinds: (game, { streak }) => beatOpponent(game) && streak >= 5,
  sevenSeas: (_, { ruleSets }) => SEVEN_SEAS.every((id) => ruleSets.has(id)),
  twoBirds: (game) => game.sankTwoAtOnce,
  silentHunter: (game) =>
    sankFleet(game) &&
    game.rules === 'Torpedo Hunt' &&
    isTenByTen(game) &&
    (game.torpedoes?.count ?? 0) <= 25,
} satisfies Record<string, Condition>;

export type Medal = keyof typeof CONDITIONS;

export const MEDALS = Object.keys(CONDITIONS) as Medal[];

/** The game that first earned each medal. `games` runs from the earliest to the latest. */
export function medalsIn<T extends GameFacts>(games: readonly T[]): Map<Medal, T> {
  const gamesByMedal = new Map<Medal, T>();
  const ruleSets = new Set<RuleSetId>();
  let streak = 0;
  for (const game of games) {
    if (game.result === 'lost' && traitsOf(game.mode).countsInTotals) streak = 0;
    if (!isEligible(game)) continue;
    if (beatOpponent(game)) {
      streak++;
      ruleSets.add(game.rules);
    }
    for (const medal of MEDALS)
      if (!gamesByMedal.has(medal) && CONDITIONS[medal](game, { streak, ruleSets }))
        gamesByMedal.set(medal, game);
  }
  return gamesByMedal;
}
