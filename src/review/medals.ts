import type { GameFacts } from './facts.ts';

/** What came before a game, and the game itself. */
interface Career {
  readonly streak: number;
  readonly rulesWon: ReadonlySet<string>;
}

export interface Medal {
  readonly name: string;
  readonly feat: string;
  earnedBy(game: GameFacts, career: Career): boolean;
}

/** A feat is no feat on a pond, against a rowing boat, or with hints. */
const isFair = ({ board, ships, hints, against }: GameFacts): boolean =>
  board.rows * board.cols >= 64 &&
  Math.min(board.rows, board.cols) >= 6 &&
  ships >= 4 &&
  hints === 0 &&
  against !== 'shared';
const isWin = (game: GameFacts): boolean => game.result === 'won' && game.fought;
const isVictory = (game: GameFacts): boolean => isWin(game) && game.against !== 'nobody';
const isStandard = ({ board }: GameFacts): boolean => board.rows === 10 && board.cols === 10;
const beat =
  (level: string) =>
  (game: GameFacts): boolean =>
    isWin(game) && game.against === 'computer' && game.opponent === level;

const TOUR = ['Classic', 'Salvo', 'Sea Battle', 'Deep Water'];

export const MEDALS: readonly Medal[] = [
  { name: 'Sea Legs', feat: 'Sink a whole enemy fleet.', earnedBy: isVictory },
  { name: 'Captain’s Match', feat: 'Beat the Captain.', earnedBy: beat('Captain') },
  { name: 'Admiral’s Flag', feat: 'Beat the Admiral.', earnedBy: beat('Admiral') },
  {
    name: 'Sharpshooter',
    feat: 'Win Classic on 10 × 10 in 35 shots or fewer.',
    earnedBy: (game) =>
      isWin(game) && game.rules === 'Classic' && isStandard(game) && game.shots <= 35,
  },
  {
    name: 'Broadside',
    feat: 'Sink a fleet with a run of eight hits in a row.',
    earnedBy: (game) => isVictory(game) && game.rules !== 'Deep Water' && game.longestStreak >= 8,
  },
  {
    name: 'Unscathed',
    feat: 'Beat the Officer or better, or a friend, without losing a ship.',
    earnedBy: (game) => isVictory(game) && game.shipsAfloat === game.ships && !beat('Cadet')(game),
  },
  {
    name: 'Turning the Tide',
    feat: 'Win from three ships behind.',
    earnedBy: (game) => isVictory(game) && game.worstDeficit >= 3,
  },
  {
    name: 'Last Ship',
    feat: 'Win with only one ship afloat.',
    earnedBy: (game) => isVictory(game) && game.shipsAfloat === 1,
  },
  {
    name: 'Fair Winds',
    feat: 'Win five games running.',
    earnedBy: (game, { streak }) => isVictory(game) && streak >= 5,
  },
  {
    name: 'Seven Seas',
    feat: 'Win at Classic, Salvo, Sea Battle and Deep Water.',
    earnedBy: (_, { rulesWon }) => TOUR.every((rules) => rulesWon.has(rules)),
  },
  {
    name: 'Two Birds',
    feat: 'Sink two ships with one laser shot.',
    earnedBy: ({ sankTwoAtOnce }) => sankTwoAtOnce,
  },
  {
    name: 'Silent Hunter',
    feat: 'Win Torpedo Hunt on 10 × 10 with 25 torpedoes.',
    earnedBy: (game) =>
      isWin(game) &&
      game.rules === 'Torpedo Hunt' &&
      isStandard(game) &&
      (game.torpedoes?.count ?? 0) <= 25,
  },
];

/** The game that first earned each medal, from games given the earliest first. */
export function medalsIn<T extends GameFacts>(games: readonly T[]): Map<Medal, T> {
  const earned = new Map<Medal, T>();
  const rulesWon = new Set<string>();
  let streak = 0;
  for (const game of games) {
    if (game.result === 'lost' && (game.against === 'computer' || game.against === 'friend'))
      streak = 0;
    if (!isFair(game)) continue;
    if (isVictory(game)) {
      streak++;
      rulesWon.add(game.rules);
    }
    for (const medal of MEDALS)
      if (!earned.has(medal) && medal.earnedBy(game, { streak, rulesWon })) earned.set(medal, game);
  }
  return earned;
}
