// Sums up the grades of one side's shots, for the review of a finished game.
import type { Grade } from '../computer/grading.ts';
import { total } from '../computer/vector.ts';
import type { StateAfterShot } from './timeline.ts';

/** A graded shot, and its number in the whole game, from 1. */
export interface GradedShot {
  readonly shotNumber: number;
  readonly grade: Grade;
}

/** How well one side chose its shots, and separately how lucky it was. */
export interface GradeSummary {
  /** From 0 to 1: how well the shots were chosen, on average. */
  readonly meanQuality: number;
  readonly hits: number;
  /** The hits that those same shots would make on average. */
  readonly expectedHits: number;
  /** `hits` minus `expectedHits`. */
  readonly luck: number;
  /** Up to three mistakes, the worst first. */
  readonly worstShots: readonly GradedShot[];
}

export const isMistake = ({ rating }: Grade): boolean =>
  rating === 'low-chance' ||
  rating === 'hit-not-followed-up' ||
  rating === 'no-chance' ||
  rating === 'wasted-charge';

export function summariseShots(
  statesAfterShots: readonly StateAfterShot[],
  gradedShots: readonly GradedShot[],
): GradeSummary {
  const hits = total(
    gradedShots.map(({ shotNumber }) => statesAfterShots[shotNumber - 1]?.damage ?? 0),
  );
  const expectedHits = total(gradedShots.map(({ grade }) => grade.chance));
  /** How much likelier the best cell was to hit than the shot that was fired. */
  const chanceLost = ({ grade: { chances, bestCell, chance } }: GradedShot): number =>
    (chances[bestCell] ?? 0) - chance;
  return {
    meanQuality: total(gradedShots.map(({ grade }) => grade.quality)) / gradedShots.length,
    hits,
    expectedHits,
    luck: hits - expectedHits,
    worstShots: gradedShots
      .filter(({ grade }) => isMistake(grade))
      .sort((a, b) => a.grade.quality - b.grade.quality || chanceLost(b) - chanceLost(a))
      .slice(0, 3),
  };
}
