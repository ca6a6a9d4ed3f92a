import { computed, signal, type Signal } from '@preact/signals-core';
import type { FiredTurn } from '../../../computer/fired-turn.ts';
import type { Grade } from '../../../computer/grading.ts';
import type { Game } from '../../../game/game.ts';
import type { Side } from '../../../game/record.ts';
import { summariseShots, type GradeSummary } from '../../../review/grade-summary.ts';
import { timelineOf, type Timeline } from '../../../review/timeline.ts';
import type { Analyst } from '../../services.ts';

/** The number of shots in a turn. The use of a special weapon counts as one shot. */
const shotCountOf = ({ weaponUse, cells }: FiredTurn): number => (weaponUse ? 1 : cells.length);

/**
 * Requests and holds a grade for each shot of a finished game: how well the shot was chosen. The
 * grades arrive turn by turn and are kept in signals, so an element that reads one renders again
 * when it arrives.
 */
export class Grading {
  readonly timeline: Timeline;
  /** How many shots there are to grade. */
  readonly total: number;

  readonly #sides: readonly Side[];
  /** A signal for each shot, so that a screen is not drawn again for grades that it does not show. */
  readonly #grades: readonly Signal<Grade | undefined>[];
  readonly #count = signal(0);
  readonly #isComplete = computed(() => this.#count.value >= this.total);

  /** Only the shots of `sides` are graded. */
  constructor(game: Game, sides: readonly Side[]) {
    this.timeline = timelineOf(game);
    this.total = this.timeline.statesAfterShots.filter(({ shot }) =>
      sides.includes(shot.side),
    ).length;
    this.#sides = sides;
    this.#grades = this.timeline.statesAfterShots.map(() => signal<Grade>());
  }

  /** How many shots have been graded. */
  get count(): Readonly<Signal<number>> {
    return this.#count;
  }

  get isComplete(): boolean {
    return this.#isComplete.value;
  }

  /** Returns `undefined` for a shot that has not been graded. */
  gradeAt(shotNumber: number): Grade | undefined {
    return this.#grades[shotNumber - 1]?.value;
  }

  /** The turn that a shot belongs to. Shots are numbered through the whole game, from 1. */
  turnAt(shotNumber: number): FiredTurn | undefined {
    let shotsSoFar = 0;
    return this.timeline.firedTurns.find((turn) => (shotsSoFar += shotCountOf(turn)) >= shotNumber);
  }

  /** Grades the turns in order. The grader is the strongest computer opponent, the Admiral. */
  async run(grader: Analyst, abort: AbortSignal): Promise<void> {
    let shotNumber = 1;
    for (const turn of this.timeline.firedTurns) {
      if (this.#sides.includes(turn.side)) {
        const grades = await grader.grade(turn, abort);
        if (!grades) return;
        this.#grades
          .slice(shotNumber - 1, shotNumber - 1 + grades.length)
          .forEach((each, index) => {
            each.value = grades[index];
          });
        this.#count.value += grades.length;
      }
      shotNumber += shotCountOf(turn);
    }
  }

  /**
   * A side's mean shot quality, luck and worst shots. Returns `undefined` until every shot is
   * graded, and for a side that never fired.
   */
  summaryOf(side: Side): GradeSummary | undefined {
    if (!this.isComplete) return undefined;
    const { statesAfterShots } = this.timeline;
    const gradedShots = statesAfterShots.flatMap(({ shot }, index) => {
      const grade = shot.side === side && this.gradeAt(index + 1);
      return grade ? { shotNumber: index + 1, grade } : [];
    });
    return gradedShots.length ? summariseShots(statesAfterShots, gradedShots) : undefined;
  }
}
