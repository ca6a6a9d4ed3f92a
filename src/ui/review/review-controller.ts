import type { Grade } from '../../computer/grading.ts';
import type { Game } from '../../game/game.ts';
import type { Side } from '../../game/record.ts';
import { appraise, type Appraisal } from '../../review/appraisal.ts';
import { timelineOf, type Timeline } from '../../review/timeline.ts';
import type { Archive } from '../services.ts';

/** A finished game shot by shot, with the grades as they come in from the worker. */
export class ReviewController {
  readonly timeline: Timeline;
  /** By step: a shot's number in the whole game, from 1. */
  readonly grades = new Map<number, Grade>();

  readonly #sides: readonly Side[];
  readonly #changed: () => void;

  /** The shots of `sides` are graded. */
  constructor(game: Game, sides: readonly Side[], changed: () => void) {
    this.timeline = timelineOf(game);
    this.#sides = sides;
    this.#changed = changed;
  }

  /** How many shots there are to grade. */
  get due(): number {
    return this.timeline.moments.filter(({ shot }) => this.#sides.includes(shot.side)).length;
  }

  async grade(archive: Archive, signal: AbortSignal): Promise<void> {
    let step = 1;
    for (const volley of this.timeline.firedTurns) {
      const grades = this.#sides.includes(volley.side) ? await archive.grade(volley, signal) : [];
      if (!grades) return;
      grades.forEach((grade, index) => this.grades.set(step + index, grade));
      step += volley.cells.length;
      this.#changed();
    }
  }

  /** Nothing until every shot is graded, or if the side never fired. */
  appraisalOf(side: Side): Appraisal | undefined {
    const { moments } = this.timeline;
    const own = [...this.grades].flatMap(([step, grade]) =>
      moments[step - 1]?.shot.side === side ? { step, grade } : [],
    );
    return this.grades.size === this.due && own.length ? appraise(moments, own) : undefined;
  }
}
