// What a mission is, and how a game of one is scored.
import type { Level } from '../computer/levels.ts';
import type { Waters } from '../game/waters.ts';
import type { Cell } from '../rules/board.ts';
import type { Scenario } from './deal.ts';

/** A win earns one star. The second and third need at most so many shots, or at least so many ships afloat. */
export interface Goals {
  readonly measure: 'shots' | 'shipsAfloat';
  readonly two: number;
  readonly three: number;
}

export interface Mission<Id extends string = string> extends Scenario {
  /** Names the mission's messages. A save has its number, counted from 1. */
  readonly id: Id;
  /** Whose fleet it is. In a mission with torpedoes, that level never fires. */
  readonly level: Level;
  readonly goals: Goals;
  /** The cells that the enemy searches first, in order. The briefing shows them. */
  readonly sweep?: readonly Cell[];
}

/** How a try went, or is going. */
export interface Score {
  readonly shots: number;
  readonly shipsAfloat: number;
  readonly hints: number;
}

export const MAX_STARS = 3;

/** The stars that a win with this score earns. A hint forfeits the third. */
export function starsForWin({ measure, two, three }: Goals, score: Score): number {
  const meets = (goal: number): boolean =>
    measure === 'shots' ? score.shots <= goal : score.shipsAfloat >= goal;
  return meets(three) && score.hints === 0 ? 3 : meets(two) ? 2 : 1;
}

/** The enemy's next shot, while it has a sweep to finish and no hit to follow up. */
export const nextInSweep = ({ sweep }: Mission, { marks }: Waters): Cell | undefined =>
  marks.includes('hit') ? undefined : sweep?.find((cell) => marks[cell] === 'unknown');
