// Grades the shots of a finished game for its review, by comparing each with the choice of the
// Admiral, the strongest computer level. A "shell" is an ordinary shot. Some rules also have
// special weapons, and each use of one costs a "charge".
import type { Cell } from '../rules/board.ts';
import type { Random } from '../rules/random.ts';
import { assess, expectedHits, type Assessment } from './admiral/assess.ts';
import type { FiredTurn } from './fired-turn.ts';
import type { ShooterView } from './shooter-view.ts';
import { whyWeaker, type WeakShotReason } from './weak-shots.ts';
import { fittingPlacements, highestScoring } from './targeting.ts';
import { valueAt } from './vector.ts';
import { gradeShell, gradeWeaponUse, type WeaponVerdict } from './weapon-grading.ts';

/** The lowest quality that earns each rating. */
const MIN_QUALITY = { best: 0.995, good: 0.8, fair: 0.5 };
/**
 * The lowest quality given to a shot in a checkerboard search, which fires at every other cell.
 * Such a search has to try its unlikely cells sooner or later, so they are not mistakes.
 */
const CHECKERBOARD_QUALITY = 0.7;
/** A chance below this is rounding error, and counts as zero. */
const NO_CHANCE = 1e-6;

/** How good one shot was, judged by what the shooter knew at the time. */
export interface Grade {
  readonly cell: Cell;
  /** The probability that the shot would do damage. For a weapon, its expected number of hits. */
  readonly chance: number;
  /** The Admiral's choice, or the shot's own cell if that was as good. */
  readonly bestCell: Cell;
  /** From 0 to 1: the Admiral's score for the cell, as a fraction of its score for the best one. */
  readonly quality: number;
  /**
   * - `checkerboard`: a weak shot that belongs to a checkerboard search. It is not a mistake.
   * - `no-chance`: a shot that could not hit.
   * - `hit-not-followed-up`: a ship was hit but not sunk, and another cell was much likelier to hit.
   * - `wasted-charge`: a use of a weapon that was worth little.
   * - `low-chance`: any other mistake.
   */
  readonly rating:
    | keyof typeof MIN_QUALITY
    | 'checkerboard'
    | 'low-chance'
    | 'hit-not-followed-up'
    | 'no-chance'
    | 'wasted-charge';
  /** The same probability as `chance`, for every cell. */
  readonly chances: Float64Array;
  /** Why `bestCell` was better. If no reason is found, the shot is rated `good` or better. */
  readonly weakness?: WeakShotReason | undefined;
  /** Present if a weapon was used, or should have been. */
  readonly weaponVerdict?: WeaponVerdict;
}

/** Returns a grade for the turn's weapon, or for each of its cells in the same order. */
export function gradeShots(turn: FiredTurn, random: Random): Grade[] {
  const { view, weaponUse } = turn;
  const assessment = assess(view, random);
  const { chances, weaponAdvice: advice } = assessment;
  if (weaponUse && advice) {
    const weaponVerdict = gradeWeaponUse(advice, weaponUse);
    const [{ cell }, { quality }] = [weaponUse, weaponVerdict];
    const chance = expectedHits(view, weaponUse, chances, random);
    const rating = passingRating(quality) ?? 'wasted-charge';
    return [{ cell, chance, chances, bestCell: cell, quality, rating, weaponVerdict }];
  }
  const weaponVerdict = gradeShell(advice);
  // If a weapon should have been used, the shell's grade is lowered, unless it is already as low.
  return gradeCells(turn, assessment).map((grade) =>
    weaponVerdict && weaponVerdict.quality < grade.quality
      ? {
          ...grade,
          bestCell: grade.cell,
          quality: weaponVerdict.quality,
          rating: 'fair',
          weaponVerdict,
        }
      : grade,
  );
}

function gradeCells(
  { view, cells, checkerboardCells = [] }: FiredTurn,
  assessment: Assessment,
): Grade[] {
  const { chances, scoresAfter } = assessment;
  const grades = new Map<Cell, Grade>();
  // A salvo's shots have no order, but each grade depends on the shots graded before it. Grading from
  // best to worst gives the shooter the highest grades.
  while (grades.size < cells.length) {
    const gradedCells = [...grades.keys()];
    const scores = scoresAfter(gradedCells);
    const ungradedCells = cells.filter((other) => !grades.has(other));
    const cell = highestScoring(ungradedCells, scores);
    const bestCell = highestScoring([cell, ...scores.keys()], scores);
    const fractionOfBest = valueAt(scores, bestCell)
      ? valueAt(scores, cell) / valueAt(scores, bestCell)
      : 1;
    const weakness = whyWeaker(view, assessment, { cell, bestCell, others: gradedCells, scores });
    const quality = weakness ? fractionOfBest : Math.max(fractionOfBest, MIN_QUALITY.good);
    const chance = valueAt(chances, cell);
    const onCheckerboard =
      quality < CHECKERBOARD_QUALITY &&
      checkerboardCells.includes(cell) &&
      isUsefulSearchShot(view, cell);
    grades.set(cell, {
      cell,
      chance,
      chances,
      weakness,
      bestCell: weakness && quality < MIN_QUALITY.best ? bestCell : cell,
      quality: onCheckerboard ? CHECKERBOARD_QUALITY : quality,
      rating: onCheckerboard
        ? 'checkerboard'
        : ratingOf(view, quality, chance, valueAt(chances, bestCell)),
    });
  }
  return cells.flatMap((cell) => grades.get(cell) ?? []);
}

/** The highest rating that this quality earns, or `undefined` if it is below `fair`. */
const passingRating = (quality: number): keyof typeof MIN_QUALITY | undefined =>
  (['best', 'good', 'fair'] as const).find((name) => quality >= MIN_QUALITY[name]);

function ratingOf(
  { enemyWaters }: ShooterView,
  quality: number,
  chance: number,
  bestChance: number,
): Grade['rating'] {
  const rating = passingRating(quality);
  if (rating) return rating;
  if (chance < NO_CHANCE) return 'no-chance';
  return enemyWaters.marks.includes('hit') && bestChance > 2 * chance
    ? 'hit-not-followed-up'
    : 'low-chance';
}

/** Whether searching makes sense now, and a ship of two or more cells still fits at the cell. */
function isUsefulSearchShot(
  { rules, enemyWaters, shotsThisTurn }: ShooterView,
  cell: Cell,
): boolean {
  // A single shot should follow up a hit. A salvo has shots to spare for searching.
  if (shotsThisTurn === 1 && enemyWaters.marks.includes('hit')) return false;
  return fittingPlacements(rules, enemyWaters).some(
    ({ cells, unknownCells }) => cells.length > 1 && unknownCells.includes(cell),
  );
}
