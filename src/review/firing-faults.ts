// Summarises the grades of a player's shots in one game as an average quality and a list of faults
// (kinds of poor shot). The coach feature uses these summaries to find the player's bad habits.
import * as v from 'valibot';
import type { FiredTurn } from '../computer/fired-turn.ts';
import type { Grade } from '../computer/grading.ts';
import { total } from '../computer/vector.ts';
import type { Mark } from '../game/waters.ts';
import { CountSchema, IdSchema } from '../rules/basic-schemas.ts';
import { neighboursOf } from '../rules/board.ts';

/** Raise this when grades or faults would change, so that cached summaries are computed again. */
const VERSION = 3;

/**
 * A search shot is one fired while there is no hit to follow up. A weak shot has a poor grade.
 * - `searchesBesideMisses`: a weak search shot next to a miss.
 * - `leavesHits`: a weak shot that is not next to a hit, while a ship is hit but not sunk.
 * - `firesWhereNoShipFits`: a search shot where no ship could be.
 */
export const FIRING_FAULTS = [
  'searchesBesideMisses',
  'leavesHits',
  'firesWhereNoShipFits',
] as const;

export type FiringFault = (typeof FIRING_FAULTS)[number];

export const GradedGameSchema = v.object({
  version: v.literal(VERSION),
  id: IdSchema,
  shots: CountSchema,
  /** The mean quality of the shots, where 1 is the best possible choice. */
  meanQuality: v.number(),
  /** `cost` is how far the shot's quality was below that of the best shot, from 0 to 1. */
  faults: v.array(v.object({ fault: v.picklist(FIRING_FAULTS), cost: v.number() })),
});

export type GradedGame = v.InferOutput<typeof GradedGameSchema>;

export interface GradedTurn {
  readonly turn: FiredTurn;
  readonly grades: readonly Grade[];
}

function faultOf({ view, weaponUse }: FiredTurn, grade: Grade): FiringFault | undefined {
  const { rules, enemyWaters, shotsThisTurn } = view;
  // A shot rated `checkerboard` is part of a search of alternate cells, and is not a mistake.
  // `weaponVerdict` is set if a special weapon was used, or should have been.
  const isExempt = ['best', 'good', 'checkerboard'].includes(grade.rating) || grade.weaponVerdict;
  // A good shot may well lie beside a miss or away from a hit if it uses a weapon, is part of a
  // salvo, or the rules allow firing at a cell again (`refire`) or report a miss's distance to a
  // ship (`hydrophone`).
  if (isExempt || weaponUse || shotsThisTurn > 1 || rules.refire || rules.torpedoes?.hydrophone)
    return undefined;
  const isNextTo = (mark: Mark): boolean =>
    neighboursOf(rules.board, grade.cell).some((cell) => enemyWaters.marks[cell] === mark);
  if (enemyWaters.marks.includes('hit')) return isNextTo('hit') ? undefined : 'leavesHits';
  if (grade.rating === 'no-chance') return 'firesWhereNoShipFits';
  return isNextTo('miss') ? 'searchesBesideMisses' : undefined;
}

/** `id` is the game's id. `turns` must hold at least one turn, and only those of one player. */
export function summariseGrades(id: string, turns: readonly GradedTurn[]): GradedGame {
  const qualities = turns.flatMap(({ grades }) => grades.map(({ quality }) => quality));
  const faults = turns.flatMap(({ turn, grades }) =>
    grades.flatMap((grade) => {
      const fault = faultOf(turn, grade);
      return fault ? { fault, cost: 1 - grade.quality } : [];
    }),
  );
  const shots = qualities.length;
  return { version: VERSION, id, shots, meanQuality: total(qualities) / shots, faults };
}
