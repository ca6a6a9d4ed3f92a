// Builds the sentences that the review of a finished game shows about each shot and the outcome.
import type { Grade } from '../../../computer/grading.ts';
import type { WeaponVerdict } from '../../../computer/weapon-grading.ts';
import { largest } from '../../../computer/vector.ts';
import { outcomeOf, type Game } from '../../../game/game.ts';
import { otherSide } from '../../../game/record.ts';
import type { StateAfterShot } from '../../../review/timeline.ts';
import type { Board } from '../../../rules/board.ts';
import { cellName } from '../../../rules/notation.ts';
import { hasOneShooter, type Rules } from '../../../rules/rules.ts';
import { weaponResultKindOf } from '../../../rules/weapons.ts';
import { yesNo } from '../../text/format.ts';
import { t } from '../../text/messages.ts';
import { sideMessageValues, type Perspective } from '../../text/perspective.ts';
import { describeWeaponUse, shotMessageValues } from '../../text/shots.ts';
import { weaponUseLabel } from '../../text/weapons.ts';
import { percent } from '../board/heat-map.ts';

export const ratingLabel = ({ rating }: Grade): string => t(`review.rating.${rating}`);

/** Rounds to a whole percent, or to 0.1% for the small chances on a large board. */
const roundChance = (chance: number): number =>
  chance < 0.06 && chance > 0.0005 ? Math.round(1000 * chance) / 1000 : percent(chance) / 100;

/**
 * Why a shot got its rating. The messages compare the shot's chance of doing damage (`own`) with
 * the chance (`best`) at the best cell to fire at (`cell`).
 */
export function explainGrade({ board, refire }: Rules, grade: Grade): string {
  if (grade.weaponVerdict)
    return explainWeapons(board, grade.weaponVerdict, grade.rating === 'best');
  const values = {
    own: roundChance(grade.chance),
    best: roundChance(grade.chances[grade.bestCell] ?? 0),
    cell: cellName(board, grade.bestCell),
  };
  // `refire` lets a cell be fired at again. In games with that rule, a ship sinks when one of its
  // cells, the captain's quarters, is destroyed. So the best cell may not be the likeliest hit.
  const hasLikelierCell = values.best < roundChance(largest(grade.chances));
  if (refire && hasLikelierCell && grade.bestCell !== grade.cell && grade.rating !== 'checkerboard')
    return t('review.why.quarters', values);
  switch (grade.rating) {
    case 'best':
      return t('review.why.best', values);
    // An unlikely cell, but part of a search that fires at every other cell.
    case 'checkerboard':
      return t('review.why.checkerboard', values);
    case 'no-chance':
      return t(refire ? 'review.why.noDamage' : 'review.why.noFit', values);
    case 'hit-not-followed-up':
      return t('review.why.hitNotFollowedUp', values);
    default:
      return explainWeakness(board, grade, values);
  }
}

/** Explains the grade's `weakness`, which is the reason why another cell was a better choice. */
function explainWeakness(
  board: Board,
  { weakness }: Grade,
  values: { own: number; best: number; cell: string },
): string {
  switch (weakness?.kind) {
    case undefined:
      return t('review.why.noneClearlyBetter', values);
    // Another shot of the same salvo tested many of the same ship placements.
    case 'overlap':
      return t('review.why.overlap', { ...values, other: cellName(board, weakness.other) });
    // A shot of a salvo guessed where a damaged ship lies, instead of searching for other ships.
    case 'early-guess':
      return t('review.why.earlyGuess', values);
    case 'less-likely':
      return t('review.why.lowerChance', values);
    case 'smallest-ship': {
      const [own, best] = [roundChance(weakness.own), roundChance(weakness.best)];
      return t('review.why.smallestShip', { cell: values.cell, size: weakness.size, own, best });
    }
  }
}

/**
 * Explains the rating of the player's choice to use a special weapon or not. Each use costs one
 * "charge", of which a player has few. A use's `worth` is its value, measured in ordinary shots.
 */
function explainWeapons(
  board: Board,
  { playerChoice, bestChoice }: WeaponVerdict,
  isBest: boolean,
): string {
  const worth = playerChoice?.worth ?? 0;
  if (isBest) return t('review.why.bestUse', { worth });
  if (!bestChoice) return t('review.why.saveCharge');
  const values = { use: weaponUseLabel(board, bestChoice.use), best: bestChoice.worth };
  // A weapon that reports a `count` (sonar) only counts the ship cells in an area.
  if (playerChoice && weaponResultKindOf(playerChoice.use) === 'count' && worth < 1)
    return t('review.why.sonarTooEarly', values);
  return playerChoice
    ? t('review.why.betterUse', { ...values, worth })
    : t('review.why.unusedCharges', values);
}

/**
 * Describes a shot, including what only the revealed fleets show: a secret move, a hit on armour,
 * or a hit on a cell that was already damaged.
 */
export const describeShot = (
  rules: Rules,
  { shot, move, damage }: StateAfterShot,
  perspective: Perspective,
): string =>
  describeWeaponUse(rules, shot, perspective) ??
  t('review.shot', {
    ...shotMessageValues(rules, shot, perspective),
    moved: yesNo(move),
    heading: move?.heading ?? '',
    hiddenDamage: damage === Number(shot.hit) ? 'none' : damage ? 'armour' : 'oldDamage',
  });

export function describeOutcome(game: Game, perspective: Perspective): string {
  const { winner = null, by } = outcomeOf(game) ?? {};
  if (winner === null) return t('review.abandoned');
  const loser = otherSide(winner);
  if (by === 'resignation') return t('review.resigned', sideMessageValues(perspective, loser));
  // The one shooter is side 0, and it loses by running out of shots ("torpedoes").
  if (hasOneShooter(game.header.rules))
    return t(
      winner === 0 ? 'review.sankAll' : 'review.outOfTorpedoes',
      sideMessageValues(perspective, 0),
    );
  return t('review.beat', {
    ...sideMessageValues(perspective, winner),
    loser: perspective.names[loser],
  });
}
