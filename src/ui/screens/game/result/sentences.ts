// The result's headline, and the line under it.
import { torpedoesLeft, type Game, type Outcome } from '../../../../game/game.ts';
import { otherSide, type Side } from '../../../../game/record.ts';
import { statsOf } from '../../../../game/side-stats.ts';
import { t } from '../../../text/messages.ts';
import { sideMessageValues, type Perspective } from '../../../text/perspective.ts';

export function headline(
  { winner }: Outcome,
  { side, usesPlayerNames, names }: Perspective,
): string {
  if (winner === null) return t('result.abandoned');
  if (usesPlayerNames) return t('result.wonBy', { name: names[winner] });
  return t(winner === side ? 'result.won' : 'result.lost');
}

/** One sentence about how the game ended. */
export function describeHowItEnded(game: Game, outcome: Outcome, perspective: Perspective): string {
  const { side } = perspective;
  const enemy = otherSide(side);
  // A game is abandoned if both sides resign, or one resigns while the fleets are being placed.
  if (outcome.by === 'abandonment') {
    // A side's "ending" is its last record entry: its revealed layout, and whether it resigned.
    const resigned = (by: Side): boolean => (game.endings[by]?.resignedAt ?? null) !== null;
    const who = resigned(side) ? (resigned(enemy) ? 'both' : 'you') : 'they';
    return t('result.calledOff', { who });
  }
  if (outcome.by === 'resignation')
    return t('result.resigned', sideMessageValues(perspective, otherSide(outcome.winner)));
  // A contradiction: ships are still afloat but no cell is left for them, so an answer was false.
  if (outcome.by === 'contradiction') return t('result.contradiction');
  if (outcome.winner === side) return describeWin(game, side);

  // The enemy's surviving ships are known only after it has revealed its layout.
  if (!game.endings[enemy]) return t('battle.over');
  const count = statsOf(game, enemy).shipsAfloat;
  return count === 1 ? t('result.oneGotAway') : t('result.gotAway', { count });
}

/** The winner's most notable achievement. The checks run from the rarest to the commonest. */
function describeWin(game: Game, side: Side): string {
  const { shots, longestStreak, openedWithHit, shipsAfloat, worstDeficit } = statsOf(game, side);
  if (longestStreak === shots) return t('result.noMiss');
  // Some rules limit the number of shots, which are then called torpedoes.
  if (torpedoesLeft(game) === 0) return t('result.lastTorpedo');
  if (shipsAfloat === game.header.rules.fleet.length) return t('result.noShipLost');
  // `worstDeficit` is the most ships by which the winner was ever behind.
  if (worstDeficit >= 2) return t('result.comeback', { count: worstDeficit });
  if (longestStreak >= 6) return t('result.streak', { count: longestStreak });
  if (shipsAfloat === 1) return t('result.lastShip');
  if (openedWithHit) return t('result.firstShotHit');
  if (longestStreak >= 4) return t('result.streak', { count: longestStreak });
  return t('result.shotsTaken', { count: shots });
}
