import { torpedoesLeft, type Game, type Outcome } from '../../game/game.ts';
import { otherSide, type Side } from '../../game/record.ts';
import { statsOf } from '../../game/side-stats.ts';
import { nameOf, subject, type Viewpoint } from './battle.ts';
import { counted } from './words.ts';

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const spelled = (count: number): string => NUMBERS[count] ?? String(count);
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function headline(game: Game, { winner }: Outcome, viewer: Viewpoint): string {
  if (winner === null) return 'Game abandoned';
  if (viewer.shared) return `${nameOf(game, winner)} has won!`;
  return winner === viewer.side ? 'You are the winner!' : 'You lost!';
}

/** One true line about how the game went: for a win, the rarest thing that the winner did. */
export function epilogue(game: Game, outcome: Outcome, viewpoint: Viewpoint): string {
  const viewer = viewpoint.side;
  const won = outcome.winner === viewer;
  if (outcome.by === 'abandonment') {
    const resigned = (side: Side): boolean => (game.endings[side]?.resignedAt ?? null) !== null;
    const who = resigned(viewer) ? (resigned(otherSide(viewer)) ? 'You both' : 'You') : 'They';
    return `${who} called it off, so nobody wins.`;
  }
  if (outcome.by === 'resignation')
    return won
      ? `${subject(game, otherSide(viewer), viewpoint)} struck the colours and resigned.`
      : 'You resigned.';
  if (outcome.by === 'contradiction')
    return 'Every cell was fired at, yet a ship was said to be afloat.';
  if (won) return feat(game, viewer);

  const { shipsAfloat } = statsOf(game, otherSide(viewer));
  if (!game.endings[otherSide(viewer)]) return 'The battle is over.';
  return shipsAfloat === 1
    ? 'So close: one ship got away. Here is where it was.'
    : `${capitalised(spelled(shipsAfloat))} ships got away. Here is where they were.`;
}

function feat(game: Game, side: Side): string {
  const { shots, longestStreak, openedWithHit, shipsAfloat, worstDeficit } = statsOf(game, side);
  const fleetSize = game.header.rules.fleet.length;
  const streak = `${capitalised(spelled(longestStreak))} hits in a row.`;
  if (longestStreak === shots) return 'Not one shot missed.';
  if (game.header.rules.torpedoes && torpedoesLeft(game) === 0)
    return 'You won with your very last torpedo.';
  if (shipsAfloat === fleetSize) return 'You did not lose a single ship.';
  if (worstDeficit >= 2) return `You came back from ${spelled(worstDeficit)} ships behind.`;
  if (longestStreak >= 6) return streak;
  if (shipsAfloat === 1) return 'You won with your last ship afloat.';
  if (openedWithHit) return 'Your very first shot was a hit.';
  if (longestStreak >= 4) return streak;
  return `You sank their whole fleet in ${counted(shots, 'shot')}.`;
}
