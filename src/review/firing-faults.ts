// What the coach keeps of one game's graded shots.
import * as v from 'valibot';
import type { FiredTurn, Grade } from '../computer/grading.ts';
import { total } from '../computer/vector.ts';
import type { Mark } from '../game/waters.ts';
import { CountSchema, IdSchema } from '../rules/basic-schemas.ts';
import { neighboursOf } from '../rules/board.ts';

/** Raise it when grades or faults would come out differently, so that cached ones are made again. */
const VERSION = 2;

/**
 * - `bunched`: a weak search shot next to a miss.
 * - `abandoned`: a weak shot away from a ship that is hit and afloat.
 * - `blind`: a search shot where no ship could be.
 */
export const FIRING_FAULTS = ['bunched', 'abandoned', 'blind'] as const;

export type FiringFault = (typeof FIRING_FAULTS)[number];

export const GradedGameSchema = v.object({
  version: v.literal(VERSION),
  id: IdSchema,
  shots: CountSchema,
  accuracy: v.number(),
  /** `cost` is the part of the best shot's worth that the shot gave away, from 0 to 1. */
  faults: v.array(v.object({ fault: v.picklist(FIRING_FAULTS), cost: v.number() })),
});

export type GradedGame = v.InferOutput<typeof GradedGameSchema>;

export interface GradedTurn {
  readonly turn: FiredTurn;
  readonly grades: readonly Grade[];
}

function faultOf({ view, use }: FiredTurn, grade: Grade): FiringFault | undefined {
  const { rules, waters, count } = view;
  const isSound = ['best', 'good', 'checkerboard'].includes(grade.rating) || grade.weapons;
  // Under these rules a good shot may well lie beside a miss, or away from a hit.
  if (isSound || use || count > 1 || rules.refire || rules.torpedoes?.hydrophone) return undefined;
  const isNextTo = (mark: Mark): boolean =>
    neighboursOf(rules.board, grade.cell).some((cell) => waters.marks[cell] === mark);
  if (waters.marks.includes('hit')) return isNextTo('hit') ? undefined : 'abandoned';
  if (grade.rating === 'no-chance') return 'blind';
  return isNextTo('miss') ? 'bunched' : undefined;
}

/** `turns` are one side's, and there is at least one. */
export function summariseGrades(id: string, turns: readonly GradedTurn[]): GradedGame {
  const qualities = turns.flatMap(({ grades }) => grades.map(({ quality }) => quality));
  const faults = turns.flatMap(({ turn, grades }) =>
    grades.flatMap((grade) => {
      const fault = faultOf(turn, grade);
      return fault ? { fault, cost: 1 - grade.quality } : [];
    }),
  );
  const shots = qualities.length;
  return { version: VERSION, id, shots, accuracy: total(qualities) / shots, faults };
}
