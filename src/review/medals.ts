// Works out which medals (achievements) the player has earned in their finished games.
import type { Level } from '../computer/levels.ts';
import { traitsOf } from '../modes/modes.ts';
import type { RuleSetId } from '../rules/ids.ts';
import type { GameFacts } from './facts.ts';

/** The player's wins up to and including the game that is being judged. */
interface WinsSoFar {
  /** How many games in a row have been won. */
  readonly streak: number;
  /** The rule sets under which a game has been won. */
  readonly ruleSets: ReadonlySet<RuleSetId>;
}

/**
 * Whether a game earns a medal, judged from its facts: the summary that the history keeps of it.
 */
type Condition = (game: GameFacts, wins: WinsSoFar) => boolean;

/**
 * Whether a game can earn medals. It needs a board and a fleet large enough to make the medals hard
 * to earn, and no hints. The player must be the device's owner, and the rules must not be preset,
 * as they are in a campaign mission.
 */
const isEligible = ({ board, ships, hints, mode }: GameFacts): boolean =>
  board.rows * board.cols >= 64 &&
  Math.min(board.rows, board.cols) >= 6 &&
  ships >= 4 &&
  hints === 0 &&
  traitsOf(mode).playedByDeviceOwner &&
  !traitsOf(mode).presetRules;

/** `playedOut` is false for a game that ended early, such as by resignation. */
const sankFleet = (game: GameFacts): boolean => game.result === 'won' && game.playedOut;
/** Whether the player sank the whole fleet in a mode that counts in their totals of wins. */
const beatOpponent = (game: GameFacts): boolean =>
  sankFleet(game) && traitsOf(game.mode).countsInTotals;
const beatLevel = (game: GameFacts, level: Level): boolean =>
  beatOpponent(game) && traitsOf(game.mode).opponentKind === 'computer' && game.opponent === level;
const isTenByTen = ({ board }: GameFacts): boolean => board.rows === 10 && board.cols === 10;

/** The `sevenSeas` medal needs a win under each of these rule sets. */
const RULE_SETS_TO_WIN: readonly RuleSetId[] = ['Classic', 'Salvo', 'Sea Battle', 'Deep Water'];

/** What earns each medal. A key is its English title in camel case: `seaLegs` is "Sea Legs". */
const CONDITIONS = {
  seaLegs: beatOpponent,
  captainsMatch: (game) => beatLevel(game, 'Captain'),
  admiralsFlag: (game) => beatLevel(game, 'Admiral'),
  sharpshooter: (game) =>
    sankFleet(game) && game.rules === 'Classic' && isTenByTen(game) && game.shots <= 35,
  // Eight hits in a row. The Deep Water rules are excluded, since they allow hitting a cell again.
  broadside: (game) => beatOpponent(game) && game.rules !== 'Deep Water' && game.longestStreak >= 8,
  unscathed: (game) =>
    beatOpponent(game) && game.shipsAfloat === game.ships && !beatLevel(game, 'Cadet'),
  // A win after being three or more ships behind.
  turningTheTide: (game) => beatOpponent(game) && game.worstDeficit >= 3,
  lastShip: (game) => beatOpponent(game) && game.shipsAfloat === 1,
  fairWinds: (game, { streak }) => beatOpponent(game) && streak >= 5,
  sevenSeas: (_, { ruleSets }) => RULE_SETS_TO_WIN.every((id) => ruleSets.has(id)),
  twoBirds: (game) => game.sankTwoAtOnce,
  // Torpedo Hunt is a solo game, and `torpedoes.count` is the supply of shots that it starts with.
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
