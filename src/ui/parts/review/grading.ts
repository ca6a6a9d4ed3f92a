import { signal } from '@preact/signals-core';
import type { FiredTurn, Grade } from '../../../computer/grading.ts';
import type { Game } from '../../../game/game.ts';
import type { Side } from '../../../game/record.ts';
import { appraise, type Appraisal } from '../../../review/appraisal.ts';
import { timelineOf, type Timeline } from '../../../review/timeline.ts';
import type { Admiral } from '../../services.ts';

const stepsIn = ({ use, cells }: FiredTurn): number => (use ? 1 : cells.length);

/** A finished game shot by shot, with the grades as they arrive from the worker. */
export class Grading {
  readonly timeline: Timeline;
  /** How many shots there are to grade. */
  readonly total: number;

  readonly #sides: readonly Side[];
  /** Each change wraps the same map anew, so that it is reported without being copied. */
  readonly #graded = signal({ grades: new Map<number, Grade>() });

  /** Only the shots of `sides` are graded. */
  constructor(game: Game, sides: readonly Side[]) {
    this.timeline = timelineOf(game);
    this.total = this.timeline.afterShots.filter(({ shot }) => sides.includes(shot.side)).length;
    this.#sides = sides;
  }

  /** The grades so far, keyed by step: a shot's number in the whole game, from 1. Reactive. */
  get grades(): ReadonlyMap<number, Grade> {
    return this.#graded.value.grades;
  }

  /** The turn that a step belongs to. */
  turnAt(step: number): FiredTurn | undefined {
    let stepsSoFar = 0;
    return this.timeline.firedTurns.find((turn) => (stepsSoFar += stepsIn(turn)) >= step);
  }

  async run(grader: Admiral, abort: AbortSignal): Promise<void> {
    let step = 1;
    for (const turn of this.timeline.firedTurns) {
      if (this.#sides.includes(turn.side)) {
        const grades = await grader.grade(turn, abort);
        if (!grades) return;
        const graded = this.#graded.value;
        grades.forEach((grade, index) => graded.grades.set(step + index, grade));
        this.#graded.value = { ...graded };
      }
      step += stepsIn(turn);
    }
  }

  /** Returns `undefined` until every shot is graded, and for a side that never fired. */
  appraisalOf(side: Side): Appraisal | undefined {
    if (this.grades.size < this.total) return undefined;
    const { afterShots } = this.timeline;
    const gradedShots = [...this.grades].flatMap(([step, grade]) =>
      afterShots[step - 1]?.shot.side === side ? { step, grade } : [],
    );
    return gradedShots.length ? appraise(afterShots, gradedShots) : undefined;
  }
}
